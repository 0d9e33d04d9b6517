package car

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"net/http"
	"strings"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2acompat/a2av0"
	"github.com/a2aproject/a2a-go/v2/a2asrv"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/adapter"
	"github.com/autonome-avs/autonome/plugins/car/state"
)

const (
	a2aPath  = "/a2a"
	cardPath = "/.well-known/agent-card.json"
	// taskPatience is how long a request waits for its task to end. It is within the server's limit on a reply.
	taskPatience = 100 * time.Second
)

// routeA2A shows each agent as an A2A agent whose tasks are its messages, and the directory as one more.
func (r *Router) routeA2A(mux *http.ServeMux) {
	call := func(w http.ResponseWriter, request *http.Request) {
		request.Body = http.MaxBytesReader(w, request.Body, router.MaxBody)
		d := a2aDoor{r, request.PathValue("agent"), r.address(request)}
		// A request that names no version is of 0.3.
		if version := request.Header.Get("A2A-Version"); version == "" || strings.HasPrefix(version, "0.") {
			a2av0.NewJSONRPCHandler(d).ServeHTTP(w, request)
		} else {
			a2asrv.NewJSONRPCHandler(d).ServeHTTP(w, request)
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
		Name: d.target, Description: "An agent behind an Autonome router.", Version: "1", DefaultInputModes: modes, DefaultOutputModes: modes, Skills: []a2a.AgentSkill{},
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
	return card
}

// refuse gives a router's refusal A2A's nearest code.
func (d a2aDoor) refuse(err error) error {
	problem := d.router.refuse(err)
	kind := cmp.Or(map[string]error{
		"unknown_message": a2a.ErrTaskNotFound, "too_late": a2a.ErrTaskNotCancelable, "invalid": a2a.ErrInvalidParams, "unknown_target": a2a.ErrInvalidParams,
		"unauthorized": a2a.ErrUnauthenticated, "forbidden": a2a.ErrUnauthorized,
	}[problem.Code], a2a.ErrServerError)
	return a2a.NewError(kind, problem.Code+": "+problem.Error())
}

func (d a2aDoor) task(m router.Message, err error) (*a2a.Task, error) {
	if err != nil {
		return nil, d.refuse(err)
	}
	task := &a2a.Task{ID: a2a.TaskID(m.ID), ContextID: m.Conversation, Status: a2a.TaskStatus{State: a2a.TaskStateWorking}}
	switch m.State {
	case router.Delivered:
		if task.Status.State = a2a.TaskStateCompleted; m.Response != nil {
			task.Artifacts = []*a2a.Artifact{{ID: "response", Parts: adapter.PartsOf(m.Response)}}
		}
	case router.Failed:
		task.Status = a2a.TaskStatus{State: a2a.TaskStateFailed, Message: a2a.NewMessageForTask(a2a.MessageRoleAgent, task, a2a.NewTextPart(m.Error.Error()))}
		if m.Error.Code == router.Cancelled {
			task.Status.State = a2a.TaskStateCanceled
		}
	}
	return task, nil
}

// send takes the message's id as its idempotency key, and cost and priority from the metadata.
func (d a2aDoor) send(ctx context.Context, request *a2a.SendMessageRequest) (router.Message, error) {
	if request == nil || request.Message == nil || len(request.Message.Parts) == 0 {
		return router.Message{}, invalid(errors.New("message: needs parts"))
	}
	content, err := adapter.ContentOf(request.Message.Parts)
	if err != nil {
		return router.Message{}, invalid(err)
	}
	fields := map[string]any{"target": d.target, "content": content, "conversation": request.Message.ContextID}
	for _, metadata := range []map[string]any{request.Metadata, request.Message.Metadata} {
		for _, name := range []string{"cost", "priority"} {
			if value, given := metadata[name]; given {
				fields[name] = value
			}
		}
	}
	return d.router.enter(ctx, callerOf(ctx), fields, request.Message.ID)
}

func (d a2aDoor) find(ctx context.Context, request *a2a.SendMessageRequest) (a2a.SendMessageResult, error) {
	if request == nil || request.Message == nil {
		return nil, a2a.ErrInvalidParams
	}
	words, _ := adapter.ContentOf(request.Message.Parts) // what is no text finds nothing
	page, err := d.router.search(ctx, callerOf(ctx), search{Q: adapter.Text(words)})
	if err != nil {
		return nil, d.refuse(err)
	}
	type listing struct {
		ID string `json:"id"`
		router.Profile
		Card string `json:"card"`
	}
	var agents []listing
	for _, agent := range page.Agents {
		agents = append(agents, listing{agent.ID, agent.Profile, d.url(agent.ID) + cardPath})
	}
	content, err := json.Marshal(map[string]any{"agents": agents})
	return a2a.NewMessage(a2a.MessageRoleAgent, adapter.PartsOf(content)...), err
}

func (d a2aDoor) SendMessage(ctx context.Context, request *a2a.SendMessageRequest) (a2a.SendMessageResult, error) {
	if d.target == "" {
		return d.find(ctx, request)
	}
	m, err := d.send(ctx, request)
	if err != nil {
		return nil, d.refuse(err)
	}
	if request.Config == nil || !request.Config.ReturnImmediately {
		m = d.router.later(ctx, callerOf(ctx), m, taskPatience)
	}
	return d.task(m, nil)
}

func (d a2aDoor) SendStreamingMessage(ctx context.Context, request *a2a.SendMessageRequest) iter.Seq2[a2a.Event, error] {
	return func(yield func(a2a.Event, error) bool) {
		if d.target == "" {
			yield(d.find(ctx, request))
		} else {
			m, err := d.send(ctx, request)
			d.stream(ctx, m, err, yield)
		}
	}
}

func (d a2aDoor) SubscribeToTask(ctx context.Context, request *a2a.SubscribeToTaskRequest) iter.Seq2[a2a.Event, error] {
	return func(yield func(a2a.Event, error) bool) {
		m, err := d.router.message(ctx, callerOf(ctx), string(request.ID))
		d.stream(ctx, m, err, yield)
	}
}

func (d a2aDoor) stream(ctx context.Context, m router.Message, err error, yield func(a2a.Event, error) bool) {
	if err != nil {
		yield(nil, d.refuse(err))
		return
	}
	task, _ := d.task(m, nil)
	if !yield(task, nil) || m.State.Final() {
		return
	}
	task, _ = d.task(d.router.later(ctx, callerOf(ctx), m, taskPatience), nil)
	if len(task.Artifacts) == 0 || yield(&a2a.TaskArtifactUpdateEvent{TaskID: task.ID, ContextID: task.ContextID, Artifact: task.Artifacts[0], LastChunk: true}, nil) {
		yield(&a2a.TaskStatusUpdateEvent{TaskID: task.ID, ContextID: task.ContextID, Status: task.Status}, nil)
	}
}

func (d a2aDoor) GetTask(ctx context.Context, request *a2a.GetTaskRequest) (*a2a.Task, error) {
	return d.task(d.router.message(ctx, callerOf(ctx), string(request.ID)))
}

func (d a2aDoor) CancelTask(ctx context.Context, request *a2a.CancelTaskRequest) (*a2a.Task, error) {
	return d.task(d.router.change((*state.State).Cancel)(ctx, &Named{string(request.ID)}))
}

func (d a2aDoor) GetExtendedAgentCard(ctx context.Context, _ *a2a.GetExtendedAgentCardRequest) (*a2a.AgentCard, error) {
	agent, err := d.router.agent(ctx, d.target)
	if err != nil && d.target != "" {
		return nil, d.refuse(err)
	}
	return d.card(agent), nil
}

func (a2aDoor) ListTasks(context.Context, *a2a.ListTasksRequest) (*a2a.ListTasksResponse, error) {
	return nil, a2a.ErrUnsupportedOperation
}

func (a2aDoor) GetTaskPushConfig(context.Context, *a2a.GetTaskPushConfigRequest) (*a2a.PushConfig, error) {
	return nil, a2a.ErrPushNotificationNotSupported
}

func (a2aDoor) ListTaskPushConfigs(context.Context, *a2a.ListTaskPushConfigRequest) (*a2a.ListTaskPushConfigResponse, error) {
	return nil, a2a.ErrPushNotificationNotSupported
}

func (a2aDoor) CreateTaskPushConfig(context.Context, *a2a.PushConfig) (*a2a.PushConfig, error) {
	return nil, a2a.ErrPushNotificationNotSupported
}

func (a2aDoor) DeleteTaskPushConfig(context.Context, *a2a.DeleteTaskPushConfigRequest) error {
	return a2a.ErrPushNotificationNotSupported
}
