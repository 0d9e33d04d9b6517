package pods

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"
)

func TestPodsAreJudgedByReadiness(t *testing.T) {
	const ready, running = `conditions: [{type: Ready, status: "True"}]`, `{name: a, ready: true, state: {running: {}}}`
	for manifest, want := range map[string]string{
		`status: {phase: Running, ` + ready + `, containerStatuses: [{name: a, restartCount: 9, lastState: {terminated: {exitCode: 1}}}]}`:                "N/A",
		`status: {phase: Running, ` + ready + `, ephemeralContainerStatuses: [{name: debug, state: {terminated: {exitCode: 1}}}]}`:                        "N/A",
		`status: {phase: Running, containerStatuses: [` + running + `]}`:                                                                                  "NotReady",
		`status: {phase: Running, conditions: [{type: Ready, status: Unknown}], containerStatuses: [` + running + `]}`:                                    "NotReady",
		`status: {phase: Running, conditions: [{type: ContainersReady, status: "True"}, {type: Ready, status: "False", reason: ReadinessGatesNotReady}]}`: "ReadinessGatesNotReady",
		// A lost node: only the node controller's condition says so.
		`status: {phase: Running, conditions: [{type: Ready, status: "False"}], containerStatuses: [` + running + `]}`:                     "NotReady",
		`status: {phase: Unknown, reason: NodeLost, ` + ready + `}`:                                                                        "NodeLost",
		`status: {phase: Succeeded, ` + ready + `, containerStatuses: [{name: a, state: {terminated: {exitCode: 0, reason: Completed}}}]}`: "Completed",
		`{metadata: {deletionTimestamp: "2027-01-01T00:00:00Z"}, status: {phase: Running, ` + ready + `}}`:                                 "Terminating",
		`status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: SchedulingGated}]}`:                           "SchedulingGated",
		`status: {phase: Pending, initContainerStatuses: [{name: i, state: {terminated: {exitCode: 0, reason: Completed}}}],
  containerStatuses: [{name: a, state: {waiting: {reason: ImagePullBackOff, message: hunter2}}}]}`: "ImagePullBackOff",
		`status: {phase: Running, initContainerStatuses: [{name: sidecar, state: {waiting: {reason: CrashLoopBackOff}}}], containerStatuses: [` + running + `]}`:              "CrashLoopBackOff",
		`status: {phase: Running, containerStatuses: [{name: a, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 137, reason: OOMKilled}}}]}`: "CrashLoopBackOff after OOMKilled",
		`{}`: "NotReady",
	} {
		var pod corev1.Pod
		if err := yaml.UnmarshalStrict([]byte(manifest), &pod); err != nil {
			t.Fatal(err)
		}
		if got := Of(&pod); got.Reason != want || got.Up() != (want == "N/A") {
			t.Errorf("%s: got %+v, want %s", manifest, got, want)
		}
	}
}

func TestIndexFindsWhatAScanWould(t *testing.T) {
	word := rapid.SampledFrom([]string{"a", "b", "c"})
	rapid.Check(t, func(t *rapid.T) {
		x, model := newIndex(), map[string]*Pod{}
		for range 12 {
			pod := &Pod{Name: fmt.Sprint(rapid.IntRange(0, 5).Draw(t, "name")), Labels: rapid.MapOf(word, word).Draw(t, "labels")}
			if len(pod.Labels) == 0 {
				x.remove(pod.Name)
				delete(model, pod.Name)
			} else {
				x.put(pod)
				model[pod.Name] = pod
			}
		}
		selector, err := labels.Parse(rapid.SampledFrom([]string{"a=b", "a=a,b=c", "a!=b", "a in (a,b),c=c", "a in (c)", "!b", "a=a,a=b", ""}).Draw(t, "selector"))
		if err != nil {
			t.Fatal(err)
		}
		var want []*Pod
		for _, pod := range model {
			if selector.Matches(labels.Set(pod.Labels)) {
				want = append(want, pod)
			}
		}
		got := slices.Collect(x.matching(selector))
		sortByName(got)
		if sortByName(want); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
