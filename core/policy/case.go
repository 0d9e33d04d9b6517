package policy

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/autonome-avs/autonome/core/eip712"
)

// Ruling is a line of the audit log.
type Ruling struct {
	Time     time.Time `json:"time"`
	Decision Decision  `json:"decision" enum:"allow,pending,deny"`
	Reasons  []string  `json:"reasons"`
}

// maxRulings bounds the log of one action. The first and the latest stay.
const maxRulings = 100

// Record adds a ruling to a log, unless it only repeats the last.
func Record(log []Ruling, r Ruling) []Ruling {
	if last := len(log) - 1; last >= 0 && log[last].Decision == r.Decision && slices.Equal(log[last].Reasons, r.Reasons) {
		return log
	} else if last >= maxRulings-1 {
		log = slices.Concat(log[:1], log[2:])
	}
	return append(slices.Clip(log), r)
}

// Case is an action that was put to a policy, as an aggregator or a router shows it.
type Case struct {
	ID      string `json:"id"`
	Summary string `json:"summary"`
	Action
	// Ruling is the latest in Log.
	Ruling
	Log []Ruling `json:"log"`
	// Humans may vote, and Voters made the votes.
	Humans []common.Address `json:"humans"`
	Voters []common.Address `json:"voters"`
	// Ballots is there while it is pending.
	Ballots map[string]eip712.TypedData `json:"ballots,omitempty" doc:"What a wallet signs to approve, and to reject"`
	// Approval and Expiry are those of a transaction that is allowed.
	Approval hexutil.Bytes `json:"approval,omitzero"`
	Expiry   uint64        `json:"expiry,omitzero"`
}

// Complete fills in what follows from the rest.
func (c Case) Complete() Case {
	if c.Ruling = (Ruling{Decision: Pending}); len(c.Log) > 0 {
		c.Ruling = c.Log[len(c.Log)-1]
	}
	if c.Decision == Pending && time.Now().After(c.Deadline()) {
		c.Ruling = Ruling{c.Deadline().UTC(), Deny, []string{"it expired"}}
	}
	if c.Ballots = nil; c.Decision == Pending {
		c.Ballots = map[string]eip712.TypedData{"approve": c.Ballot(true, c.Summary).TypedData(), "reject": c.Ballot(false, c.Summary).TypedData()}
	}
	return c
}

// Cases is a page of them, the newest first.
type Cases struct {
	Approvals []Case `json:"approvals"`
	Next      string `json:"next,omitzero" doc:"The cursor of the next page"`
}

// Poll is the votes on an action, and who made each.
type Poll struct {
	Votes  []Vote           `json:"votes,omitempty"`
	Voters []common.Address `json:"voters,omitempty"`
}

// With returns the poll with a person's vote. A rejection replaces an approval, and stays.
func (p Poll) With(voter common.Address, v Vote) Poll {
	p = Poll{slices.Clone(p.Votes), slices.Clone(p.Voters)}
	if i := slices.Index(p.Voters, voter); i < 0 {
		p.Votes, p.Voters = append(p.Votes, v), append(p.Voters, voter)
	} else if p.Votes[i].Approve {
		p.Votes[i] = v
	}
	return p
}
