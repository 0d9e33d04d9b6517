package bed

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/autonome-avs/autonome/core/pods"
)

const adminToken = "admin-token"

// Cluster is a real kube-apiserver on etcd, with RBAC and the namespaces agents and private. No kubelet runs, so tests
// write pods' statuses as one would.
type Cluster struct {
	// Kubeconfig is an administrator's, and Admin a client made from it.
	Kubeconfig string
	Admin      *pods.Client
	// Stop kills the API server.
	Stop func()

	t             testing.TB
	dir           string
	address, etcd string
}

// NewCluster starts a cluster.
func NewCluster(t testing.TB) *Cluster {
	t.Helper()
	c := &Cluster{t: t, dir: t.TempDir(), address: FreeAddress(t), etcd: "http://" + FreeAddress(t)}
	key := x509.MarshalPKCS1PrivateKey(Must(rsa.GenerateKey(rand.Reader, 2048))(t))
	c.write("sa.key", pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: key}))
	c.write("tokens.csv", []byte(adminToken+",admin,1,system:masters\n"))
	Program(t, "etcd", "--data-dir="+c.path("etcd"), "--listen-client-urls="+c.etcd, "--advertise-client-urls="+c.etcd,
		"--listen-peer-urls=http://"+FreeAddress(t))
	c.Start()
	for _, namespace := range []string{"agents", "private"} {
		c.Apply("/api/v1/namespaces/"+namespace, fmt.Appendf(nil, "{apiVersion: v1, kind: Namespace, metadata: {name: %s}}", namespace))
	}
	return c
}

// Start starts the API server, also after Stop.
func (c *Cluster) Start() {
	c.t.Helper()
	host, port, _ := net.SplitHostPort(c.address)
	_, c.Stop = Program(c.t, "kube-apiserver", "--etcd-servers="+c.etcd, "--bind-address="+host, "--advertise-address="+host,
		"--secure-port="+port, "--endpoint-reconciler-type=none", "--cert-dir="+c.path("certs"), "--token-auth-file="+c.path("tokens.csv"),
		"--authorization-mode=RBAC", "--disable-admission-plugins=ServiceAccount", "--service-account-issuer=https://example.invalid",
		"--service-account-key-file="+c.path("sa.key"), "--service-account-signing-key-file="+c.path("sa.key"))
	c.Kubeconfig = c.KubeconfigFor(adminToken)
	Eventually(c.t, "the API server", func() bool {
		var err error
		c.Admin, err = pods.Cluster{Kubeconfig: c.Kubeconfig}.Connect() // fails until the server has made its certificate
		return err == nil && c.Admin.REST.Get().AbsPath("/readyz").MaxRetries(0).Do(c.t.Context()).Error() == nil
	})
	c.t.Cleanup(c.Admin.Close)
}

// KubeconfigFor writes a kubeconfig with a token.
func (c *Cluster) KubeconfigFor(token string) string {
	return c.write("kubeconfig-"+rand.Text(), fmt.Appendf(nil, `{apiVersion: v1, kind: Config, current-context: test,
  clusters: [{name: test, cluster: {server: "https://%s", certificate-authority: %q}}],
  users: [{name: test, user: {token: %q}}],
  contexts: [{name: test, context: {cluster: test, user: test}}]}`, c.address, c.path("certs/apiserver.crt"), token))
}

// Apply creates or changes the object at a path of the API.
func (c *Cluster) Apply(path string, manifest []byte) {
	c.t.Helper()
	err := c.Admin.REST.Patch(types.ApplyPatchType).AbsPath(path).Param("fieldManager", "test").Param("force", "true").
		Body(manifest).Do(c.t.Context()).Error()
	if err != nil {
		c.t.Fatal(err)
	}
}

// Put creates or changes a pod, and gives it its status.
func (c *Cluster) Put(pod *corev1.Pod) {
	c.t.Helper()
	pod.APIVersion, pod.Kind = "v1", "Pod"
	path, manifest := "/api/v1/namespaces/"+pod.Namespace+"/pods/"+pod.Name, Must(json.Marshal(pod))(c.t)
	c.Apply(path, manifest)
	c.Apply(path+"/status", manifest)
}

// Delete deletes a pod. One that has a node stays Terminating, since no kubelet finishes the job.
func (c *Cluster) Delete(namespace, name string) {
	c.t.Helper()
	if err := c.Admin.REST.Delete().Namespace(namespace).Resource("pods").Name(name).Do(c.t.Context()).Error(); err != nil {
		c.t.Fatal(err)
	}
}

// NewPod returns a running pod of an app, with a secret in its environment.
func NewPod(namespace, name, app string, ready bool) *corev1.Pod {
	pod := &corev1.Pod{
		Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "agent", Image: "example.invalid/agent", Env: []corev1.EnvVar{{Name: "KEY", Value: "hunter2"}}}}},
		Status: corev1.PodStatus{
			Phase:             corev1.PodRunning,
			Conditions:        []corev1.PodCondition{{Type: corev1.PodReady, Status: map[bool]corev1.ConditionStatus{true: "True", false: "False"}[ready], Message: "hunter2"}},
			ContainerStatuses: []corev1.ContainerStatus{{Name: "agent", Ready: ready, RestartCount: 2}},
		},
	}
	pod.Namespace, pod.Name = namespace, name
	pod.Labels, pod.Annotations = map[string]string{pods.AppLabel: app, "note": "hunter2"}, map[string]string{"note": "hunter2"}
	return pod
}

func (c *Cluster) path(name string) string { return filepath.Join(c.dir, name) }

func (c *Cluster) write(name string, content []byte) string {
	if err := os.WriteFile(c.path(name), content, 0o600); err != nil {
		c.t.Fatal(err)
	}
	return c.path(name)
}
