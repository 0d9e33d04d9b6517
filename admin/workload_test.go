package admin

import (
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	"sigs.k8s.io/yaml"

	"github.com/autonome-avs/autonome/core/pulse"
)

func TestValuesStayTextAndSecretsStayOut(t *testing.T) {
	w := Workload{
		Name: "eliza", Namespace: "agents", Image: "example.invalid/eliza:1", Port: 3000, Replicas: 1, ReadyPath: "/ready",
		Env: []string{"NOTE=no\n  hostNetwork: true", "ON=on", "COPY=$(API_KEY)", "MAX_TOKENS_PER_CALL=5"}, Secrets: []string{"API_KEY=keys/openai", "wallet"},
	}
	objects, err := w.Objects()
	if err != nil {
		t.Fatal(err)
	}
	manifest, _ := Manifest(objects[:1])
	var deployment appsv1.Deployment
	if err := yaml.UnmarshalStrict(manifest, &deployment); err != nil {
		t.Fatal(err)
	}
	c := deployment.Spec.Template.Spec.Containers[0]
	if c.Env[0].Value != "no\n  hostNetwork: true" || c.Env[1].Value != "on" || c.Env[2].Value != "$$(API_KEY)" ||
		c.Env[4].ValueFrom.SecretKeyRef.Key != "openai" || c.EnvFrom[0].SecretRef.Name != "wallet" || c.ReadinessProbe.HTTPGet.Path != "/ready" {
		t.Fatalf("%s", manifest)
	}

	for _, slip := range []Workload{
		{Env: []string{"OPENAI_API_KEY=hunter2"}},
		{Env: []string{"DB=postgres://me:hunter2@db/x"}},
		{Env: []string{"PK=0x" + strings.Repeat("ab", 32)}},
		{Env: []string{"hunter2"}},
		{Secrets: []string{"API_KEY=hunter2"}},
	} {
		w.Env, w.Secrets = slip.Env, slip.Secrets
		if _, err := w.Objects(); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%v %v: got %v", slip.Env, slip.Secrets, err)
		}
	}
}

func TestCoverage(t *testing.T) {
	coverage := pulse.Coverage{Shares: map[string]float64{"pods/third": 1.0 / 3, "pods/half": 0.5, "pods/most": 0.75}, Silent: 0.25}
	for name, want := range map[string]string{
		"pods/third": "only 33.3% of the stake", "metrics/most": "25.0% of the stake has not published", "pods/half": "may read unknown", "pods/most": "",
	} {
		warnings, err := judgeCoverage(coverage, []string{name})
		if err != nil {
			warnings = []string{err.Error()}
		}
		if got := strings.Join(warnings, ""); !strings.Contains(got, want) || (want == "") != (got == "") || (err == nil) != (coverage.Shares[name] > 0.4) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}
