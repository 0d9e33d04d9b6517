package car

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/state"
	"github.com/autonome-avs/autonome/plugins/car/storage"
)

const (
	// An agent's token is this, a random part, a dot and its id. Only its hash is kept, so comparing those leaks nothing.
	agentPrefix = "car_"
	// shortestToken is for one that the admin chose.
	shortestToken = 20
	maxRouters    = 1000
)

func hashOf(token string) common.Hash { return sha256.Sum256([]byte(token)) }

// adminToken returns the hash of the token in a file, which it makes if there is none.
func adminToken(path string) (common.Hash, error) {
	token, err := config.ReadSecret(path)
	if errors.Is(err, fs.ErrNotExist) {
		token = "admin_" + rand.Text()
		err = config.Write(path, []byte(token), 0o600)
	}
	if token = strings.TrimSpace(token); err == nil && len(token) < shortestToken {
		err = config.Invalid("%s: must hold at least %d characters; remove it for a new token", path, shortestToken)
	}
	return hashOf(token), err
}

func newSecrets(id string) (token string, _ state.Secrets) {
	var key [32]byte
	rand.Read(key[:])
	token = agentPrefix + rand.Text() + "." + id
	return token, state.Secrets{TokenHash: hashOf(token), SigningSecret: "whsec_" + base64.StdEncoding.EncodeToString(key[:])}
}

// authenticate reads the store, so that a token ends on every router at once. A caller that goes on to an operation,
// which checks the token again, may be hasty and take the agent from memory.
func (r *Router) authenticate(ctx context.Context, authorization string, hasty bool) (state.Caller, error) {
	scheme, token, _ := strings.Cut(authorization, " ")
	token = strings.TrimSpace(token)
	_, id, _ := strings.Cut(token, ".")
	switch hash := hashOf(token); {
	case !strings.EqualFold(scheme, "Bearer") || token == "":
		return nil, state.ErrToken
	case hash == r.adminHash:
		return nil, nil
	case !strings.HasPrefix(token, agentPrefix):
		return nil, r.otherAdmin(ctx, hash)
	default:
		known, _ := r.callers.Load(id)
		agent, _ := known.(*state.Agent)
		if !hasty || agent == nil || agent.TokenHash != hash {
			var err error
			if agent, err = r.agent(ctx, id); errors.Is(err, state.ErrNoAgent) || (err == nil && agent.TokenHash != hash) {
				return nil, state.ErrToken
			} else if err != nil {
				return nil, err
			}
			r.callers.Store(id, agent)
		}
		if r.standings.disowned(agent) {
			return nil, router.Refuse(http.StatusUnauthorized, "unauthorized", "the account that signed in no longer owns this agent in Pulse")
		}
		return agent, nil
	}
}

// otherAdmin accepts the token of a router that shares the store, while that one lives.
func (r *Router) otherAdmin(ctx context.Context, hash common.Hash) error {
	rows, err := r.store.Scan(ctx, storage.Range{Prefix: state.RouterKey, Limit: maxRouters})
	for _, row := range rows {
		if other, err := state.Decode[state.Router](row.Value); err == nil && other.AdminHash == hash && other.Lives(time.Now()) {
			return nil
		}
	}
	if err != nil {
		return err
	}
	return state.ErrToken
}
