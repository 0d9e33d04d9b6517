package telemetry

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/store"
)

const (
	projectBucket store.Bucket = "projects" // id -> Project

	maxProject = 64 << 10
)

// Project describes a customer's agents. Anyone can read it.
type Project struct {
	ID          string               `json:"project_id,omitempty" pattern:"^[A-Za-z0-9][A-Za-z0-9_-]{0,62}$" doc:"Made up if absent"`
	Name        string               `json:"name" minLength:"1" maxLength:"200"`
	Description string               `json:"description,omitempty" maxLength:"2000"`
	Namespace   string               `json:"namespace" doc:"One that this server shows"`
	Components  map[string]Component `json:"components,omitempty" maxProperties:"100"`
}

// Component is a part of a project.
type Component struct {
	App         string `json:"app,omitempty" doc:"The app.kubernetes.io/name label of its pods; by default the component's name"`
	Description string `json:"description,omitempty" maxLength:"2000"`
}

// ComponentStatus is a component and its pods.
type ComponentStatus struct {
	ProjectID string `json:"project_id"`
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
	Component
	Pods []pods.Pod `json:"pods"`
}

// ProjectPath names a project.
type ProjectPath struct {
	ID string `path:"project_id" maxLength:"63"`
}

func (s *Server) routeProjects(api huma.API) {
	api.OpenAPI().Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	op := func(id, method, path, summary string) huma.Operation {
		op := huma.Operation{OperationID: id, Method: method, Path: "/v1/project/" + path, Summary: summary, Tags: []string{"project"}}
		if method != http.MethodGet {
			op.Security, op.Middlewares = []map[string][]string{{"token": {}}}, huma.Middlewares{s.authorize(api)}
		}
		return op
	}
	create := op("create-project-meta", http.MethodPost, "", "Create a project")
	create.DefaultStatus, create.MaxBodyBytes = http.StatusCreated, maxProject
	huma.Register(api, create, s.postProject)
	huma.Register(api, op("read-project-meta", http.MethodGet, "{project_id}/", "Get a project"), s.getProject)
	huma.Register(api, op("read-component-meta", http.MethodGet, "{project_id}/{component}", "Get a component and its pods"), s.getComponent)
	huma.Register(api, op("delete-project-meta", http.MethodDelete, "{project_id}/", "Delete a project"), s.deleteProject)
}

func (s *Server) authorize(api huma.API) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		if s.token != "" && subtle.ConstantTimeCompare([]byte(ctx.Header("Authorization")), []byte("Bearer "+s.token)) == 1 {
			next(ctx)
			return
		}
		ctx.SetHeader("WWW-Authenticate", "Bearer")
		_ = huma.WriteErr(api, ctx, http.StatusUnauthorized, "a write needs the token in the server's --token-file") // it fails only if the client has left
	}
}

func (s *Server) postProject(_ context.Context, in *struct{ Body Project }) (*serve.Reply[Project], error) {
	project := in.Body
	if pods.CheckNamespace(project.Namespace) != nil || !s.cache.Lists(project.Namespace) {
		return nil, huma.Error422UnprocessableEntity("namespace: not served here")
	}
	for name, component := range project.Components {
		if component.App == "" {
			component.App = name
		}
		if err := errors.Join(pods.CheckNamespace(name), pods.CheckApp(component.App)); err != nil {
			return nil, huma.Error422UnprocessableEntity("components: " + err.Error())
		}
		project.Components[name] = component
	}
	if project.ID == "" {
		project.ID = strings.ToLower(rand.Text())
	}
	err := s.db.Update(func(tx *bbolt.Tx) error {
		if projectBucket.Get(tx, []byte(project.ID)) != nil {
			return huma.Error409Conflict("project_id: exists already")
		}
		return projectBucket.PutJSON(tx, []byte(project.ID), project)
	})
	return &serve.Reply[Project]{Body: project}, s.hide(err)
}

func (s *Server) getProject(_ context.Context, in *ProjectPath) (*serve.Reply[Project], error) {
	var project Project
	exists := false
	if s.db != nil {
		err := s.db.View(func(tx *bbolt.Tx) (err error) {
			exists, err = projectBucket.GetJSON(tx, []byte(in.ID), &project)
			return err
		})
		if err != nil {
			return nil, s.hide(err)
		}
	}
	// A namespace that is taken off the list takes its projects out of sight.
	if !exists || !s.cache.Lists(project.Namespace) {
		return nil, huma.Error404NotFound("project_id: no such project")
	}
	return &serve.Reply[Project]{Body: project}, nil
}

func (s *Server) getComponent(ctx context.Context, in *struct {
	ProjectPath
	Component string `path:"component" maxLength:"63"`
},
) (*serve.Reply[ComponentStatus], error) {
	reply, err := s.getProject(ctx, &in.ProjectPath)
	if err != nil {
		return nil, err
	}
	project := reply.Body
	component, ok := project.Components[in.Component]
	if !ok {
		return nil, huma.Error404NotFound("component: the project has none of this name")
	}
	list, err := s.list(ctx, project.Namespace, component.App)
	return &serve.Reply[ComponentStatus]{Body: ComponentStatus{project.ID, in.Component, project.Namespace, component, list}}, err
}

func (s *Server) deleteProject(ctx context.Context, in *ProjectPath) (*struct{}, error) {
	if _, err := s.getProject(ctx, in); err != nil {
		return nil, err
	}
	return nil, s.hide(s.db.Update(func(tx *bbolt.Tx) error { return tx.Bucket([]byte(projectBucket)).Delete([]byte(in.ID)) }))
}

// hide keeps a failure of the store, which names its path, for the log.
func (s *Server) hide(err error) error {
	if _, ready := errors.AsType[huma.StatusError](err); err == nil || ready {
		return err
	}
	s.log.Error("the store failed", "error", err)
	return huma.Error500InternalServerError("the store failed")
}
