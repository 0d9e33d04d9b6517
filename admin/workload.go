package admin

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/wait"
)

// Workload is an agent's container image, as a Kubernetes Deployment with a Service.
type Workload struct {
	Name, Namespace, Image string
	Port, Replicas         int
	// ReadyPath is the path on which the container answers a GET once it serves.
	ReadyPath string
	// Env holds NAME=VALUE.
	Env []string
	// Secrets holds NAME=SECRET/KEY for one variable, or SECRET for all of a Secret's keys.
	Secrets []string
}

// Object is a Kubernetes object, with only the fields that we set.
type Object = map[string]any

var (
	secretName  = regexp.MustCompile(`(?i)(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|MNEMONIC|SEED|CREDENTIALS?)S?$|PRIVATE_?KEY`)
	secretValue = regexp.MustCompile(`^(0x)?[0-9a-fA-F]{64}$|^sk-|-----BEGIN|://[^/@]*:[^/@]+@`)
)

// Objects returns the Deployment and the Service, or names the first field that is not valid.
func (w Workload) Objects() ([]Object, error) {
	if err := pods.CheckNamespace(w.Namespace); err != nil {
		return nil, config.Invalid("namespace: %w", err)
	}
	switch {
	case len(validation.IsDNS1035Label(w.Name)) > 0:
		return nil, config.Invalid("name: %q must be a Service's name too: a-z, 0-9 and '-', starting with a letter", w.Name)
	case w.Image == "" || strings.ContainsAny(w.Image, " \t\r\n"):
		return nil, config.Invalid("image: %q is not an image's reference", w.Image)
	case len(validation.IsValidPortNum(w.Port)) > 0:
		return nil, config.Invalid("port: must be from 1 to 65535")
	case w.Replicas < 1:
		return nil, config.Invalid("replicas: must be at least 1")
	case !strings.HasPrefix(w.ReadyPath, "/"):
		return nil, config.Invalid("ready-path: must start with /")
	}
	container := Object{
		"name": "agent", "image": w.Image,
		"ports":           []Object{{"name": "http", "containerPort": w.Port}},
		"readinessProbe":  Object{"httpGet": Object{"path": w.ReadyPath, "port": "http"}, "periodSeconds": 5, "timeoutSeconds": 3},
		"securityContext": Object{"allowPrivilegeEscalation": false},
	}
	if err := w.addEnv(container); err != nil {
		return nil, err
	}

	selector := Object{pods.AppLabel: w.Name}
	marks := Object{pods.AppLabel: w.Name, "app.kubernetes.io/managed-by": "autonome"}
	metadata := Object{"name": w.Name, "namespace": w.Namespace, "labels": marks}
	return []Object{
		{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": Object{
			"replicas": w.Replicas, "selector": Object{"matchLabels": selector},
			"template": Object{
				"metadata": Object{"labels": marks},
				"spec":     Object{"automountServiceAccountToken": false, "containers": []Object{container}},
			},
		}},
		{"apiVersion": "v1", "kind": "Service", "metadata": metadata, "spec": Object{
			"selector": selector, "ports": []Object{{"name": "http", "port": w.Port, "targetPort": "http"}},
		}},
	}, nil
}

// addEnv never repeats a value in an error: it may be a secret that was put in the wrong place.
func (w Workload) addEnv(container Object) error {
	var env, envFrom []Object
	for _, setting := range w.Env {
		name, value, ok := strings.Cut(setting, "=")
		if !ok || len(validation.IsEnvVarName(name)) > 0 {
			return config.Invalid("env: each must be NAME=VALUE")
		}
		if secretName.MatchString(name) || secretValue.MatchString(value) {
			return config.Invalid("env: %s looks like a secret; put it in a Kubernetes Secret, and pass --secret %[1]s=SECRET/KEY", name)
		}
		// Kubernetes would expand $(OTHER) in a value, and reads $$ as $.
		env = append(env, Object{"name": name, "value": strings.ReplaceAll(value, "$", "$$")})
	}
	for _, reference := range w.Secrets {
		name, rest, one := strings.Cut(reference, "=")
		secret, key, _ := strings.Cut(rest, "/")
		switch {
		case !one && pods.CheckName(reference) == nil:
			envFrom = append(envFrom, Object{"secretRef": Object{"name": reference}})
		case one && len(validation.IsEnvVarName(name)) == 0 && pods.CheckName(secret) == nil && len(validation.IsConfigMapKey(key)) == 0:
			env = append(env, Object{"name": name, "valueFrom": Object{"secretKeyRef": Object{"name": secret, "key": key}}})
		default:
			return config.Invalid("secret: each must be NAME=SECRET/KEY or SECRET, and never the secret itself")
		}
	}
	if env != nil {
		container["env"] = env
	}
	if envFrom != nil {
		container["envFrom"] = envFrom
	}
	return nil
}

// Manifest returns objects as YAML for kubectl.
func Manifest(objects []Object) (manifest []byte, err error) {
	for _, object := range objects {
		encoded, err := yaml.Marshal(object)
		if err != nil {
			return nil, err
		}
		manifest = append(append(manifest, "---\n"...), encoded...)
	}
	return manifest, nil
}

// Apply creates or updates the objects. It does not force, so it fails on those that someone else manages, and it
// tries both as a dry run first, so that it then leaves nothing behind.
func (w Workload) Apply(ctx context.Context, cluster *pods.Client, objects []Object) error {
	paths := map[any][2]string{"Deployment": {"/apis/apps/v1", "deployments"}, "Service": {"/api/v1", "services"}}
	for _, dryRun := range []bool{true, false} {
		for _, object := range objects {
			body, err := Manifest([]Object{object})
			if err != nil {
				return err
			}
			path := paths[object["kind"]]
			request := cluster.REST.Patch(types.ApplyPatchType).AbsPath(path[0], "namespaces", w.Namespace, path[1], w.Name).
				Param("fieldManager", "autonome").Body(body)
			if dryRun {
				request.Param("dryRun", "All")
			}
			if err := request.Do(ctx).Error(); err != nil {
				return fmt.Errorf("apply the %s: %w", object["kind"], err)
			}
		}
	}
	return nil
}

// AwaitReady returns once a pod is ready, so that the agent's record does not begin with the time that it took to start.
func (w Workload) AwaitReady(ctx context.Context, cluster *pods.Client, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	why := "no pod was created"
	for ok := true; ok; ok = wait.For(ctx, time.Second) {
		group, err := cluster.List(ctx, w.Namespace, labels.SelectorFromSet(labels.Set{pods.AppLabel: w.Name}))
		if err != nil && ctx.Err() == nil {
			why = err.Error()
		}
		for _, pod := range group {
			if pod.Up() {
				return nil
			}
			why = pod.Name + ": " + pod.Reason
		}
	}
	return fmt.Errorf("no pod was ready within %s (%s)", limit, why)
}
