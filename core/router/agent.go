// Package router is what a cross-agent router and its clients say to each other, and the Go client.
package router

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/status"
)

// Prefix is where a router's routes are.
const Prefix = "/v1/car"

// MaxCredits is the most that an agent can ever be granted. JavaScript counts exactly up to it.
const MaxCredits = 1<<53 - 1

// Profile is what every agent may know of another.
type Profile struct {
	Name        string         `json:"name,omitzero" maxLength:"200"`
	Type        string         `json:"type,omitzero" maxLength:"100"`
	Description string         `json:"description,omitzero" maxLength:"2000"`
	Framework   string         `json:"framework,omitzero" maxLength:"100" doc:"a2a, mcp, elizaos and openai each have an adapter. Any other gets plain HTTP."`
	APIs        []string       `json:"apis,omitempty" maxItems:"100"`
	Skills      []string       `json:"skills,omitempty" maxItems:"100"`
	Metadata    jsontext.Value `json:"metadata,omitzero"`
	Price       int64          `json:"price,omitzero" minimum:"0" maximum:"9007199254740991" doc:"The least that a message to it must cost"`
}

// Settings is what only the agent and the admin know. What is zero has its default.
type Settings struct {
	Endpoint   string `json:"endpoint,omitzero" maxLength:"2048" doc:"Without one, the agent pulls its messages"`
	Credential string `json:"credential,omitzero" maxLength:"8192" doc:"The endpoint's API key. It is never shown, and a new endpoint drops it."`
	Model      string `json:"model,omitzero" maxLength:"200" doc:"For openai"`
	Tool       string `json:"tool,omitzero" maxLength:"200" doc:"For mcp: the tool that gets every message"`
	ElizaAgent string `json:"elizaAgent,omitzero" maxLength:"200" doc:"For elizaos: a name or id, if the server has several agents"`

	Concurrency  int   `json:"concurrency,omitzero" minimum:"0" maximum:"1024" doc:"The most messages that it has at once; 64"`
	TimeoutMs    int64 `json:"timeoutMs,omitzero" minimum:"0" maximum:"3600000" doc:"For each attempt; 60000"`
	MaxRetries   *int  `json:"maxRetries,omitzero" minimum:"0" maximum:"100" doc:"After the first attempt; 5"`
	RetryDelayMs int64 `json:"retryDelayMs,omitzero" minimum:"0" maximum:"3600000" doc:"Before the first retry, and doubled for each further one; 1000"`
	MaxPrice     int64 `json:"maxPrice,omitzero" minimum:"0" maximum:"9007199254740991" doc:"The most that it pays for a message that names no cost"`

	Limits
}

// Limits is what only the admin may change.
type Limits struct {
	RateLimitWindowMs    int64 `json:"rateLimitWindowMs,omitzero" minimum:"0" maximum:"2678400000" doc:"60000"`
	MaxRequestsPerWindow int64 `json:"maxRequestsPerWindow,omitzero" minimum:"0" maximum:"9007199254740991" doc:"The most messages that it may send in any window; no limit"`
}

// Declaration is all that can be said of an agent, and changed later.
type Declaration struct {
	Profile
	Settings
}

// Registration asks for a new agent.
type Registration struct {
	ID string `json:"id" pattern:"^[A-Za-z0-9][A-Za-z0-9._-]{0,127}$" patternDescription:"1 to 128 of A-Z a-z 0-9 . _ -, starting with a letter or digit"`
	Declaration
	MaxCredits int64  `json:"maxCredits,omitzero" minimum:"0" maximum:"9007199254740991" doc:"The opening balance"`
	PulseAgent uint32 `json:"pulseAgent,omitzero" doc:"The id of the same agent in Pulse"`
}

// Agent is an entry in the directory.
type Agent struct {
	ID string `json:"id"`
	Declaration
	Adapter   string    `json:"adapter" enum:"http,pull,a2a,mcp,elizaos,openai"`
	Policy    string    `json:"policy,omitzero" doc:"Over its messages; shown to itself and the admin"`
	Credits   *Credits  `json:"credits,omitzero" doc:"In the directory; shown to itself and the admin"`
	Pulse     *Standing `json:"pulse,omitzero"`
	CreatedAt time.Time `json:"createdAt"`
}

// Standing is what Pulse says of an agent now.
type Standing struct {
	Agent     uint32         `json:"agent"`
	Owner     common.Address `json:"owner"`
	Status    status.Status  `json:"status" enum:"up,down,unknown"`
	Attested  bool           `json:"attested"`
	Simulated bool           `json:"simulated,omitzero" doc:"The attestation is of simulated hardware, and proves nothing"`
}

// Admission is an agent and its secrets, which are shown only this once.
type Admission struct {
	Agent
	Token         string `json:"token"`
	SigningSecret string `json:"signingSecret" doc:"With which its endpoint checks a message, as Standard Webhooks describes"`
}

// Directory is a page of agents.
type Directory struct {
	Agents []Agent `json:"agents"`
	Next   string  `json:"next,omitzero" doc:"The cursor of the next page"`
}

// SignIn is a Pulse agent's owner asking for its entry.
type SignIn struct {
	Agent     uint32        `json:"agent" minimum:"1"`
	Time      uint64        `json:"time" doc:"Now, in Unix seconds. It must rise from one sign-in to the next."`
	Policy    string        `json:"policy,omitzero" doc:"Replaces the one over its messages, unless it is empty"`
	Signature hexutil.Bytes `json:"signature" doc:"EIP-712, of RouterSignIn(uint32 agent,string router,uint64 time,string policy) in Pulse's domain"`
}

// Digest names the router, so that it cannot use the signature at another.
func (s SignIn) Digest(pulse eip712.Domain, routerURL string) common.Hash {
	return pulse.Digest("RouterSignIn(uint32 agent,string router,uint64 time,string policy)",
		eip712.Word(s.Agent), crypto.Keccak256Hash([]byte(routerURL)), eip712.Word(s.Time), crypto.Keccak256Hash([]byte(s.Policy)))
}

// Policy is the YAML of one. An empty one lets every message pass.
type Policy struct {
	Policy string `json:"policy"`
}

const (
	// VisitPrefix begins a person's token, which goes on with an expiry, a dot and a signature on its Visit.
	VisitPrefix = "wallet_"
	// MaxVisit is the longest that one lasts.
	MaxVisit = time.Hour
)

// Visit is what a person signs to see the messages that wait for their vote.
func Visit(routerURL string, expiry uint64) eip712.Struct {
	return eip712.Struct{Name: "RouterVisit", Fields: []eip712.Field{{Name: "router", Value: routerURL}, {Name: "expiry", Value: expiry}}}
}

// Credits is an agent's balance.
type Credits struct {
	Available int64 `json:"available"`
	Reserved  int64 `json:"reserved"`
	Spent     int64 `json:"spent"`
}

// Grant gives credits, or takes back available ones.
type Grant struct {
	Amount int64 `json:"amount" minimum:"-9007199254740991" maximum:"9007199254740991"`
}

// Audit is what came of adding the ledger up again.
type Audit struct {
	Balanced  bool     `json:"balanced"`
	Agents    int      `json:"agents"`
	Movements int      `json:"movements"`
	Problems  []string `json:"problems"`
}
