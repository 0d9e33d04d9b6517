package car

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2acompat/a2av0"
	"github.com/a2aproject/a2a-go/v2/a2asrv"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/state"
)

const (
	a2aPath  = "/a2a"
	cardPath = "/.well-known/agent-card.json"
)

// routeA2A shows each agent as an A2A agent whose tasks are its messages, and the directory as one more.
func (r *Router) routeA2A(mux *http.ServeMux) {
	call := func(w http.ResponseWriter, request *http.Request) {
		request.Body = http.MaxBytesReader(w, request.Body, router.MaxBody)
		d := a2aDoor{r, request.PathValue("agent"), r.address(request)}
		control, heartbeat := http.NewResponseController(w), a2asrv.WithTransportKeepAlive(15*time.Second)
		_ = control.SetWriteDeadline(time.Now().Add(taskPatience + time.Minute)) // or the server's own holds
		// A request that names no version is of 0.3. A patch number does not count.
		switch version := cmp.Or(request.Header.Get(a2a.SvcParamVersion), request.URL.Query().Get(a2a.SvcParamVersion), "0.3") + "."; {
		case strings.HasPrefix(version, "0."):
			a2av0.NewJSONRPCHandler(d, heartbeat).ServeHTTP(w, request)
		case strings.HasPrefix(version, "1.0."):
			a2asrv.NewJSONRPCHandler(d, heartbeat).ServeHTTP(w, request)
		default: // the library's own handler refuses it, in the protocol's words
			a2asrv.NewJSONRPCHandler(&a2asrv.InterceptedHandler{Handler: d}).ServeHTTP(w, request)
		}
	}
	card := func(w http.ResponseWriter, request *http.Request) {
		// With no token a card says how to sign in, and not even whether the agent exists.
		d := a2aDoor{r, request.PathValue("agent"), r.address(request)}
		var agent *state.Agent
		if _, err := r.authenticate(request.Context(), request.Header.Get("Authorization"), false); err == nil {
			agent, _ = r.agent(request.Context(), d.target)
		}
		w.Header().Set("Cache-Control", "no-store")
		a2asrv.NewAgentCardHandler(a2av0.NewStaticAgentCardProducer(d.card(agent))).ServeHTTP(w, request)
	}
	mux.HandleFunc("POST "+router.Prefix+a2aPath, call)
	mux.HandleFunc("POST "+router.Prefix+a2aPath+"/{agent}", call)
	mux.HandleFunc("GET "+cardPath, card)
	mux.HandleFunc("GET "+router.Prefix+a2aPath+"/{agent}"+cardPath, card)
}

// a2aDoor is one request to an agent, or to the directory if the target is empty.
type a2aDoor struct {
	router       *Router
	target, base string
}

func (d a2aDoor) url(agent string) string {
	return strings.TrimSuffix(d.base+router.Prefix+a2aPath+"/"+agent, "/")
}

func (d a2aDoor) card(agent *state.Agent) *a2a.AgentCard {
	modes := []string{"text/plain", "application/json"}
	card := &a2a.AgentCard{
		Name: d.target, Description: "An agent behind an Autonome router.", Version: "1", DefaultInputModes: modes, DefaultOutputModes: modes,
		Capabilities:         a2a.AgentCapabilities{Streaming: true, ExtendedAgentCard: true},
		SecuritySchemes:      a2a.NamedSecuritySchemes{"token": a2a.HTTPAuthSecurityScheme{Scheme: "Bearer"}},
		SecurityRequirements: a2a.SecurityRequirementsOptions{{"token": {}}},
	}
	for _, version := range []a2a.ProtocolVersion{a2a.Version, a2av0.Version} {
		card.SupportedInterfaces = append(card.SupportedInterfaces, &a2a.AgentInterface{URL: d.url(d.target), ProtocolBinding: a2a.TransportProtocolJSONRPC, ProtocolVersion: version})
	}
	if d.target == "" {
		card.Name, card.Description = "Autonome router", "Finds agents. Send it words, and it lists the agents that match, each with the address of its card."
	} else if agent != nil {
		card.Name, card.Description = cmp.Or(agent.Name, agent.ID), cmp.Or(agent.Description, card.Description)
		for _, skill := range agent.Skills {
			card.Skills = append(card.Skills, a2a.AgentSkill{ID: skill, Name: skill, Description: skill, Tags: []string{skill}})
		}
	}
	if card.Skills == nil { // a card must have one
		card.Skills = []a2a.AgentSkill{{ID: "message", Name: card.Name, Description: card.Description, Tags: []string{"message"}}}
	}
	return card
}
