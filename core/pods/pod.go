// Package pods reads Kubernetes pods and judges them. Of a pod it keeps only what a status needs: never its spec, its
// environment or its messages.
package pods

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/autonome-avs/autonome/core/status"
)

// AppLabel names the application that a pod is an instance of. Unlike the pod's name, it lasts through a rollout.
const AppLabel = "app.kubernetes.io/name"

// Pod is a pod in the form of the status API.
type Pod struct {
	Name        string             `json:"name"`
	Status      string             `json:"status" doc:"The pod's phase, which is Running also for one that crashes or whose node is lost"`
	RunningTime string             `json:"running_time" doc:"Time since it started, or N/A"`
	Containers  []status.Container `json:"container_statuses" doc:"Init containers included"`
	Reason      string             `json:"reason" doc:"Why it is not ready, or N/A"`
	// Ready is nil in the reply of a server that does not know it.
	Ready *bool  `json:"ready,omitzero" doc:"Whether it is running, ready and not being deleted"`
	App   string `json:"app,omitzero" doc:"Its app.kubernetes.io/name label"`

	Labels  map[string]string `json:"-"`
	Started time.Time         `json:"-"`
}

// Up tells whether a pod serves. Without readiness, a reason is the only sign of a pod that is Running in name only.
func (p *Pod) Up() bool {
	if p.Ready != nil {
		return *p.Ready && p.Status == string(corev1.PodRunning)
	}
	return p.Status == string(corev1.PodRunning) && cmp.Or(p.Reason, status.NotApplicable) == status.NotApplicable
}

// Of judges a pod. It is ready if its phase is Running, its Ready condition is True and it is not being deleted. The
// containers' own states cannot decide that: they stay as they were when a node is lost.
func Of(pod *corev1.Pod) *Pod {
	containers := slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
	ready := pod.Status.Phase == corev1.PodRunning && pod.DeletionTimestamp == nil && condition(pod, corev1.PodReady).Status == corev1.ConditionTrue
	p := &Pod{
		Name: pod.Name, Status: string(cmp.Or(pod.Status.Phase, corev1.PodUnknown)), Ready: &ready,
		RunningTime: status.NotApplicable, Reason: status.NotApplicable, App: pod.Labels[AppLabel], Labels: pod.Labels,
	}
	for _, container := range containers {
		p.Containers = append(p.Containers, status.Container{Name: container.Name, Restarts: container.RestartCount})
	}
	if pod.Status.Phase == corev1.PodRunning && pod.Status.StartTime != nil {
		p.Started = pod.Status.StartTime.Time
	}
	if !ready {
		p.Reason = whyNotReady(pod, containers)
	}
	return p
}

// whyNotReady uses Kubernetes's one-word reasons only. Its messages may quote a container's output.
func whyNotReady(pod *corev1.Pod, containers []corev1.ContainerStatus) string {
	if pod.DeletionTimestamp != nil {
		return "Terminating"
	}
	if pod.Status.Reason != "" {
		return pod.Status.Reason
	}
	if scheduled := condition(pod, corev1.PodScheduled); scheduled.Status == corev1.ConditionFalse {
		return cmp.Or(scheduled.Reason, "Unschedulable")
	}
	for i, container := range containers {
		finishedInit := i < len(pod.Status.InitContainerStatuses) && container.State.Terminated != nil && container.State.Terminated.ExitCode == 0
		switch state := container.State; {
		case finishedInit:
		case state.Waiting != nil && container.LastTerminationState.Terminated != nil:
			return fmt.Sprintf("%s after %s", cmp.Or(state.Waiting.Reason, "Waiting"), cmp.Or(container.LastTerminationState.Terminated.Reason, "Terminated"))
		case state.Waiting != nil:
			return cmp.Or(state.Waiting.Reason, "Waiting")
		case state.Terminated != nil:
			return cmp.Or(state.Terminated.Reason, "Terminated")
		}
	}
	return cmp.Or(condition(pod, corev1.PodReady).Reason, "NotReady")
}

func condition(pod *corev1.Pod, kind corev1.PodConditionType) corev1.PodCondition {
	for _, c := range pod.Status.Conditions {
		if c.Type == kind {
			return c
		}
	}
	return corev1.PodCondition{}
}

// CheckNamespace refuses what cannot be a namespace, and so what could be more than text in a URL.
func CheckNamespace(name string) error {
	return invalid(name, validation.IsDNS1123Label(name), "a-z, 0-9 and '-', up to 63")
}

// CheckName refuses what cannot be a pod's name.
func CheckName(name string) error {
	return invalid(name, validation.IsDNS1123Subdomain(name), "a-z, 0-9, '-' and '.', up to 253")
}

// CheckApp refuses what cannot be the value of AppLabel.
func CheckApp(name string) error {
	return invalid(name, validation.IsValidLabelValue(name), "letters, digits, '-', '_' and '.', up to 63")
}

func invalid(name string, problems []string, rule string) error {
	if len(problems) == 0 {
		return nil
	}
	return fmt.Errorf("%.63q is not a Kubernetes name (%s)", name, rule)
}

func sortByName(pods []*Pod) {
	slices.SortFunc(pods, func(a, b *Pod) int { return strings.Compare(a.Name, b.Name) })
}
