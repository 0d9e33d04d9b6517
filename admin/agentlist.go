package admin

import (
	"errors"
	"fmt"
	"strings"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/registry"
)

// Registration is a valid name and probe, as they go on-chain.
type Registration struct {
	Name  string
	Probe string
}

// NewRegistration names the first field that is not valid.
func NewRegistration(name string, spec probe.Spec) (Registration, error) {
	if err := registry.CheckName(name); err != nil {
		return Registration{}, config.Invalid("%w", err)
	}
	return NewUpdate(name, spec)
}

// NewUpdate is NewRegistration for an agent that exists, and so may be named by its id.
func NewUpdate(reference string, spec probe.Spec) (Registration, error) {
	encoded, err := spec.Encode()
	if err != nil {
		return Registration{}, config.Invalid("%w", err)
	}
	return Registration{reference, encoded}, nil
}

type agentList struct {
	Agents []listedAgent `json:"agents"`
}

type listedAgent struct {
	Name config.Text `json:"name"`
	// URL is short for an HTTP probe with no expectation.
	URL        string `json:"url"`
	probe.Spec `json:",inline"`
}

// maxListErrors is how many faults of a list are named at once.
const maxListErrors = 10

// ReadAgentList reads a YAML file of agents. config-files/agents.yaml explains it.
func ReadAgentList(path string) ([]Registration, error) {
	var list agentList
	if err := config.ReadYAML(path, &list); err != nil {
		return nil, err
	}
	if len(list.Agents) == 0 {
		return nil, config.Invalid("%s: agents: is empty", path)
	}
	var faults []error
	registrations, seen := make([]Registration, len(list.Agents)), map[string]int{}
	for i, agent := range list.Agents {
		var err error
		if registrations[i], err = agent.registration(); err == nil {
			name := strings.ToLower(registrations[i].Name)
			if first, repeated := seen[name]; repeated {
				err = fmt.Errorf("name: is also that of agent %d", first+1)
			}
			seen[name] = i
		}
		if err != nil && len(faults) < maxListErrors {
			faults = append(faults, config.Invalid("%s: agent %d (%.63q): %w", path, i+1, agent.Name, err))
		}
	}
	return registrations, errors.Join(faults...)
}

func (a listedAgent) registration() (Registration, error) {
	switch hasKind := a.Spec != (probe.Spec{Enclave: a.Enclave}); {
	case a.URL != "" && hasKind:
		return Registration{}, errors.New("url: is short for a whole probe, and cannot stand beside another")
	case !hasKind:
		a.HTTP = &probe.HTTP{URL: a.URL}
	}
	return NewRegistration(string(a.Name), a.Spec)
}
