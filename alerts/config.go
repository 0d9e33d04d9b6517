package alerts

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/webhook"
)

// Config is alerts.yaml. config-files/alerts.yaml explains each key.
type Config struct {
	Network        string           `json:"network"`
	RPCURLs        []string         `json:"rpc_urls"`
	DataDir        string           `json:"data_dir"`
	DashboardURL   string           `json:"dashboard_url"`
	After          *config.Duration `json:"after"`
	RecoveredAfter *config.Duration `json:"recovered_after"`
	Receivers      []Receiver       `json:"receivers"`
	Maintenance    []Window         `json:"maintenance"`
}

// Scope names what a receiver or a window is about. An empty one is about everything.
type Scope struct {
	Agents    []uint32      `json:"agents"`
	Owners    []config.Text `json:"owners"`
	Operators []config.Text `json:"operators"`

	owners, operators []common.Address
}

// Receiver is a place that alerts go to. It has exactly one of the four kinds.
type Receiver struct {
	Name  config.Text `json:"name"`
	Scope `json:",inline"`

	Slack   string `json:"slack"`
	Discord string `json:"discord"`
	Webhook *struct {
		URL    string `json:"url"`
		Secret string `json:"secret"`
	} `json:"webhook"`
	Telegram *struct {
		Token  string      `json:"token"`
		Chat   config.Text `json:"chat"`
		APIURL string      `json:"api_url"`
	} `json:"telegram"`
}

// Window is a time in which nothing is sent. What is still wrong at its end is sent then.
type Window struct {
	From  config.Text     `json:"from"`
	For   config.Duration `json:"for"`
	Every config.Duration `json:"every"`
	Scope `json:",inline"`

	from time.Time
}

// ReadConfig reads and checks a config. Its errors quote no secret.
func ReadConfig(path string) (c Config, _ error) {
	if err := config.ReadYAML(path, &c); err != nil {
		return c, err
	}
	c.DataDir = cmp.Or(c.DataDir, "data")
	config.Resolve(path, &c.Network, &c.DataDir)
	if err := c.check(); err != nil {
		return c, config.Invalid("%s: %w", path, err)
	}
	return c, nil
}

func (c *Config) check() error {
	switch {
	case c.Network == "":
		return errors.New("network: is required")
	case len(c.Receivers) == 0:
		return errors.New("receivers: needs at least one")
	case c.DashboardURL != "" && !isURL(c.DashboardURL):
		return errors.New("dashboard_url: must start with https:// or http://")
	}
	for i := range c.Receivers {
		r := &c.Receivers[i]
		if r.Name == "" || slices.ContainsFunc(c.Receivers[:i], func(other Receiver) bool { return other.Name == r.Name }) {
			return fmt.Errorf("receivers[%d].name: is required, and must differ from the others", i)
		}
		if err := cmp.Or(r.check(), r.parse()); err != nil {
			return fmt.Errorf("receivers[%d] (%s): %w", i, r.Name, err)
		}
	}
	for i := range c.Maintenance {
		if err := cmp.Or(c.Maintenance[i].check(), c.Maintenance[i].parse()); err != nil {
			return fmt.Errorf("maintenance[%d]: %w", i, err)
		}
	}
	return nil
}

var botToken = regexp.MustCompile(`^[0-9]+:[A-Za-z0-9_-]+$`)

func (r *Receiver) check() error {
	kinds := slices.DeleteFunc([]bool{r.Slack != "", r.Discord != "", r.Webhook != nil, r.Telegram != nil}, func(given bool) bool { return !given })
	switch {
	case len(kinds) != 1:
		return errors.New("needs exactly one of slack, discord, telegram and webhook")
	case r.Telegram != nil && (!botToken.MatchString(r.Telegram.Token) || r.Telegram.Chat == ""):
		return errors.New("telegram: needs a chat, and a token as BotFather gives it")
	case !isURL(r.url()):
		return errors.New("its URL must start with https:// or http://")
	case r.Webhook != nil:
		if _, err := webhook.Sign(r.Webhook.Secret, "", nil); err != nil || len(r.Webhook.Secret) < 32 {
			return errors.New("webhook.secret: must be base64 of at least 24 random bytes, such as openssl rand -base64 32 gives")
		}
	}
	return nil
}

func (r *Receiver) url() string {
	switch {
	case r.Webhook != nil:
		return r.Webhook.URL
	case r.Telegram != nil:
		return strings.TrimRight(cmp.Or(r.Telegram.APIURL, "https://api.telegram.org"), "/") + "/bot" + r.Telegram.Token + "/sendMessage"
	}
	return cmp.Or(r.Slack, r.Discord)
}

func isURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && u.Host != "" && (u.Scheme == "https" || u.Scheme == "http")
}

func (w *Window) check() (err error) {
	if w.from, err = time.Parse(time.RFC3339, strings.ToUpper(strings.Replace(string(w.From), " ", "T", 1))); err != nil {
		return errors.New("from: must be a time with its zone, such as 2027-01-10T02:00:00Z")
	}
	if w.For == 0 || (w.Every != 0 && w.Every <= w.For) {
		return errors.New("for: is required, and must be shorter than every")
	}
	return nil
}

func (w *Window) open(now time.Time) bool {
	since := now.Sub(w.from)
	return since >= 0 && since%cmp.Or(time.Duration(w.Every), since+1) < time.Duration(w.For)
}

func (s *Scope) parse() (err error) {
	addresses := func(key string, texts []config.Text) (list []common.Address) {
		for _, text := range texts {
			address, problem := config.ParseAddress(string(text))
			if list = append(list, address); problem != nil {
				err = fmt.Errorf("%s: %w", key, problem)
			}
		}
		return list
	}
	s.owners, s.operators = addresses("owners", s.Owners), addresses("operators", s.Operators)
	return err
}

func (s *Scope) covers(a *Alert) bool {
	return len(s.Agents)+len(s.owners)+len(s.operators) == 0 ||
		(a.Agent != 0 && (slices.Contains(s.Agents, a.Agent) || slices.Contains(s.owners, a.Owner))) || (a.Kind == Absent && slices.Contains(s.operators, a.Operator))
}

// wants includes the network's own alerts, which explain why no other comes.
func (r *Receiver) wants(a *Alert) bool { return a.Kind == Stalled || r.covers(a) }
