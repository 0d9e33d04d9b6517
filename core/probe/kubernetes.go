package probe

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/core/status"
)

// Kubernetes looks at pods in a cluster that operators have as a source.
type Kubernetes struct {
	Source    string `json:"source"`
	Namespace string `json:"namespace"`
	Pod       string `json:"pod,omitzero"`
	// Selector is a label selector, for pods whose names change.
	Selector string `json:"selector,omitzero"`
	MinReady int    `json:"min_ready,omitzero"`
}

func (k *Kubernetes) check() error {
	if err := source.CheckName(k.Source); err != nil {
		return fmt.Errorf("source: %w", err)
	}
	if err := checkPods(k.Namespace, k.Pod, "selector", k.Selector, k.MinReady); err != nil || k.Pod != "" {
		return err
	}
	selector, err := labels.Parse(k.Selector)
	if err != nil {
		return fmt.Errorf("selector: %w", err)
	}
	if selector.Empty() {
		return errors.New("selector: would match every pod")
	}
	return nil
}

func (k *Kubernetes) attempt(ctx context.Context, env *Env) status.Finding {
	cluster := env.Sources.Pods[k.Source]
	if cluster == nil {
		return noSource("Kubernetes", k.Source)
	}
	if k.Pod != "" {
		pod, err := cluster.Get(ctx, k.Namespace, k.Pod)
		if err != nil {
			return Abstain(pods.Explain(err))
		}
		return judgePod(pod)
	}
	selector, err := labels.Parse(k.Selector)
	if err != nil {
		return Invalid(err)
	}
	group, err := cluster.List(ctx, k.Namespace, selector)
	if err != nil {
		return Abstain(pods.Explain(err))
	}
	return judgeGroup(group, k.MinReady)
}

func noSource(kind, name string) status.Finding {
	return Abstain(fmt.Sprintf("the operator has no %s source named %q", kind, name))
}
