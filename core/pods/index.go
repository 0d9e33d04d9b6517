package pods

import (
	"iter"

	"k8s.io/apimachinery/pkg/labels"
)

// index holds a namespace's pods, so that a selector costs its matches and not the whole namespace. A nil index is
// empty.
type index struct {
	byName  map[string]*Pod
	byLabel map[[2]string]map[string]*Pod
}

func newIndex() *index {
	return &index{byName: map[string]*Pod{}, byLabel: map[[2]string]map[string]*Pod{}}
}

func (x *index) get(name string) *Pod {
	if x == nil {
		return nil
	}
	return x.byName[name]
}

func (x *index) put(pod *Pod) {
	x.remove(pod.Name)
	x.byName[pod.Name] = pod
	for key, value := range pod.Labels {
		label := [2]string{key, value}
		if x.byLabel[label] == nil {
			x.byLabel[label] = map[string]*Pod{}
		}
		x.byLabel[label][pod.Name] = pod
	}
}

func (x *index) remove(name string) {
	pod := x.get(name)
	if pod == nil {
		return
	}
	delete(x.byName, name)
	for key, value := range pod.Labels {
		label := [2]string{key, value}
		if delete(x.byLabel[label], name); len(x.byLabel[label]) == 0 {
			delete(x.byLabel, label)
		}
	}
}

func (x *index) matching(selector labels.Selector) iter.Seq[*Pod] {
	return func(yield func(*Pod) bool) {
		if x == nil {
			return
		}
		candidates := x.byName
		requirements, _ := selector.Requirements()
		for _, requirement := range requirements {
			if value, exact := selector.RequiresExactMatch(requirement.Key()); exact {
				if having := x.byLabel[[2]string{requirement.Key(), value}]; len(having) < len(candidates) {
					candidates = having
				}
			}
		}
		for _, pod := range candidates {
			if selector.Matches(labels.Set(pod.Labels)) && !yield(pod) {
				return
			}
		}
	}
}
