//go:build external

package main

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/autonome-avs/autonome/tests/bed"
)

func TestScriptsWithOutsidePrograms(t *testing.T) {
	cluster := bed.NewCluster(t)
	params := scripts("testdata/external")
	params.Setup = func(env *testscript.Env) error {
		env.Setenv("SAFE_CONTRACTS", bed.Must(filepath.Abs("../../node_modules/@safe-global/safe-smart-account/build/artifacts/contracts"))(t))
		env.Setenv("CONFIG_FILES", bed.Must(filepath.Abs("../../config-files"))(t))
		env.Setenv("CLUSTER", cluster.Kubeconfig)
		env.Setenv("FREE_ADDRESS", bed.FreeAddress(t))
		return nil
	}
	// runpod DEPLOYMENT POD: plays the controllers and the kubelet, and gives a Deployment a ready pod.
	params.Cmds["runpod"] = func(ts *testscript.TestScript, _ bool, args []string) {
		var deployment appsv1.Deployment
		bed.Eventually(t, "the Deployment", func() bool {
			raw, err := cluster.Admin.REST.Get().AbsPath("/apis/apps/v1/namespaces/agents/deployments", args[0]).SetHeader("Accept", "application/json").DoRaw(t.Context())
			return err == nil && json.Unmarshal(raw, &deployment) == nil
		})
		pod := bed.NewPod("agents", args[1], "", true)
		pod.Labels, pod.Spec = deployment.Spec.Template.Labels, deployment.Spec.Template.Spec
		cluster.Put(pod)
	}
	cluster.Apply("/api/v1/namespaces/agents/services/taken", []byte("{apiVersion: v1, kind: Service, metadata: {name: taken}, spec: {selector: {app: theirs}, ports: [{port: 1}]}}"))
	testscript.Run(t, params)
}
