package car

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/adapter"
	"github.com/autonome-avs/autonome/plugins/car/state"
)

const (
	// taskPatience is how long a request waits for its task to end. The protocol knows no limit.
	taskPatience = time.Hour
	// listedTasks is how many of a caller's latest messages are searched for its tasks.
	listedTasks = 1000
)

// refuse gives a router's refusal A2A's nearest code.
func (d a2aDoor) refuse(err error) error {
	problem := d.router.refuse(err)
	kind := cmp.Or(map[string]error{
		"unknown_message": a2a.ErrTaskNotFound, "too_late": a2a.ErrTaskNotCancelable, "invalid": a2a.ErrInvalidParams, "unknown_target": a2a.ErrInvalidParams,
		"unauthorized": a2a.ErrUnauthenticated, "forbidden": a2a.ErrUnauthorized, "closed": a2a.ErrUnsupportedOperation,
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
	task.Status.Timestamp = new(cmp.Or(m.FinishedAt, m.CreatedAt).UTC())
	return task, nil
}

// send takes the message's id as its idempotency key, and cost and priority from the metadata.
func (d a2aDoor) send(ctx context.Context, request *a2a.SendMessageRequest) (router.Message, error) {
	if request == nil || request.Message == nil || len(request.Message.Parts) == 0 {
		return router.Message{}, invalid(errors.New("message: needs parts"))
	}
	// No task here asks for input. To take this for a new one would charge for what the caller did not mean.
	if id := request.Message.TaskID; id != "" {
		_, err := d.router.message(ctx, callerOf(ctx), string(id))
		return router.Message{}, cmp.Or[error](err, router.Refuse(http.StatusConflict, "closed", "a task takes one message; go on with its contextId alone"))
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
		if err == nil && m.State.Final() {
			err = router.Refuse(http.StatusConflict, "closed", "the task has ended; get it instead")
		}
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

// ListTasks gives what the caller sent to this agent, with the latest change first. A page's token is the time and the
// id of the task before it.
func (d a2aDoor) ListTasks(ctx context.Context, request *a2a.ListTasksRequest) (*a2a.ListTasksResponse, error) {
	by, page := callerOf(ctx), &a2a.ListTasksResponse{Tasks: []*a2a.Task{}, PageSize: cmp.Or(request.PageSize, 50)}
	if by == nil {
		return nil, d.refuse(state.ErrNotAgent)
	} else if page.PageSize < 1 || page.PageSize > 100 {
		return nil, a2a.NewError(a2a.ErrInvalidParams, "pageSize: must be from 1 to 100")
	}
	records, _, err := d.router.history(ctx, by, HistoryQuery{Conversation: request.ContextID, Order: newestFirst, Limit: listedTasks})
	if err != nil {
		return nil, d.refuse(err)
	}
	place := func(task *a2a.Task) string { return fmt.Sprintf("%020d%s", task.Status.Timestamp.UnixNano(), task.ID) }
	for _, m := range records {
		task, _ := d.task(m.Message, nil)
		if after := request.StatusTimestampAfter; m.From != by.ID || m.Target != d.target || (after != nil && task.Status.Timestamp.Before(*after)) ||
			(request.Status != a2a.TaskStateUnspecified && request.Status != task.Status.State) {
			continue
		}
		if !request.IncludeArtifacts {
			task.Artifacts = nil
		}
		if page.TotalSize++; request.PageToken == "" || place(task) < request.PageToken {
			page.Tasks = append(page.Tasks, task)
		}
	}
	slices.SortFunc(page.Tasks, func(a, b *a2a.Task) int { return strings.Compare(place(b), place(a)) })
	if len(page.Tasks) > page.PageSize {
		page.Tasks, page.NextPageToken = page.Tasks[:page.PageSize], place(page.Tasks[page.PageSize-1])
	}
	return page, nil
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
