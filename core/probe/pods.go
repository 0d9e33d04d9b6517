package probe

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/status"
)

// maxContainers keeps a status document within its size.
const maxContainers = 10

// checkPods checks what the kinds of probe that look at pods have in common. They name one pod, or else a group.
func checkPods(namespace, pod, groupField, group string, minReady int) error {
	if err := pods.CheckNamespace(namespace); err != nil {
		return fmt.Errorf("namespace: %w", err)
	}
	switch {
	case (pod == "") == (group == ""):
		return fmt.Errorf("pod, %s: exactly one is required", groupField)
	case minReady < 0:
		return errors.New("min_ready: must be at least 1")
	case pod == "":
		return nil
	case minReady != 0:
		return fmt.Errorf("min_ready: needs %s, not pod", groupField)
	}
	if err := pods.CheckName(pod); err != nil {
		return fmt.Errorf("pod: %w", err)
	}
	return nil
}

// judgePod takes nil for a pod that does not exist.
func judgePod(pod *pods.Pod) status.Finding {
	if pod == nil {
		return down(Missing, "no such pod")
	}
	finding := up()
	if !pod.Up() {
		finding = down(pod.Status, whyDown(pod))
	}
	finding.Containers = containersOf(pod)
	return finding
}

// judgeGroup needs minReady of some pods, sorted by name, to be up. Its finding does not name them, since their names
// change at each rollout.
func judgeGroup(group []*pods.Pod, minReady int) status.Finding {
	if len(group) == 0 {
		return down(Missing, "no pod matches")
	}
	unready := slices.DeleteFunc(slices.Clone(group), (*pods.Pod).Up)
	finding := up()
	if ready, needed := len(group)-len(unready), max(1, minReady); ready < needed {
		state, reason := Running, fmt.Sprintf("%d of %d pods ready, %d needed", ready, len(group), needed)
		if len(unready) > 0 {
			state, reason = unready[0].Status, reason+": "+whyDown(unready[0])
		}
		finding = down(state, reason)
	}
	finding.Containers = containersOf(group...)
	return finding
}

func whyDown(pod *pods.Pod) string {
	if cmp.Or(pod.Reason, status.NotApplicable) == status.NotApplicable {
		return "NotReady"
	}
	return pod.Reason
}

// containersOf sums restarts by container name. Those past maxContainers are summed in a last entry.
func containersOf(group ...*pods.Pod) (containers []status.Container) {
	for _, pod := range group {
		for _, c := range pod.Containers {
			name := clip(c.Name, 63)
			i := slices.IndexFunc(containers, func(known status.Container) bool { return known.Name == name })
			switch {
			case i >= 0:
			case len(containers) < maxContainers:
				i, containers = len(containers), append(containers, status.Container{Name: name})
			default:
				i = maxContainers - 1
				containers[i].Name = "(others)"
			}
			containers[i].Restarts = int32(min(int64(containers[i].Restarts)+int64(max(0, c.Restarts)), math.MaxInt32))
		}
	}
	return containers
}
