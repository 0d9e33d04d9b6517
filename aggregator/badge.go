package aggregator

import (
	"cmp"
	"fmt"
	"html"
	"math"

	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/uptime"
)

func (a *Aggregator) getBadge(b *board, tx *bbolt.Tx, in *struct {
	AgentPath
	Period string `query:"period" enum:"1h,24h,7d,30d,90d" doc:"Also show the uptime over this period"`
},
) (*File, error) {
	agent := b.Agents[in.ID-1]
	text := agent.Status.String()
	if agent.Simulated {
		text += ", attested (simulated)"
	} else if agent.Attested {
		text += ", attested"
	}
	if in.Period != "" {
		text += fmt.Sprintf(" | %s in %s", b.Timeline(tx, in.ID, math.MaxUint64).Figures(false, uptime.Named(in.Period))[0].Percent(), in.Period)
	}
	colour := [3]string{status.Unknown: "#5f6b7a", status.Up: "#15803d", status.Down: "#c62828"}[agent.Status]
	return &File{Type: "image/svg+xml", Disposition: "inline", Cache: "no-cache", Body: badge(cmp.Or(agent.Name, "removed"), text, colour)}, nil
}

// badge is in a font of one width, so that it needs no measuring.
func badge(label, text, colour string) []byte {
	const letter, margin = 7, 8
	left, right := letter*len(label), letter*len(text)
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="20" role="img" aria-label="%[2]s: %[3]s">`+
		`<clipPath id="c"><rect width="%[1]d" height="20" rx="4"/></clipPath>`+
		`<g clip-path="url(#c)"><rect width="%[1]d" height="20" fill="%[4]s"/><rect width="%[5]d" height="20" fill="#2b3440"/></g>`+
		`<g fill="#fff" font-family="ui-monospace,Menlo,Consolas,monospace" font-size="11.5">`+
		`<text x="%[6]d" y="14" textLength="%[7]d">%[2]s</text><text x="%[8]d" y="14" textLength="%[9]d">%[3]s</text></g></svg>`,
		left+right+4*margin, html.EscapeString(label), html.EscapeString(text), colour, left+2*margin, margin, left, left+3*margin, right)
}
