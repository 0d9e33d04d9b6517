package adapter

import (
	"context"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/router"
)

// remembered is how many earlier exchanges a chat model is shown.
const remembered = 20

// chat asks for a completion. The content is the user's turn, or else {"messages": […]} for the whole prompt.
func chat(ctx context.Context, c *Call) (Reply, error) {
	var request struct {
		Model    string `json:"model"`
		Messages []any  `json:"messages"`
	}
	if json.Unmarshal(c.Content, &request) != nil || len(request.Messages) == 0 {
		earlier, err := c.Earlier(ctx, remembered)
		if err != nil {
			return Reply{}, err
		}
		turn := func(role string, content jsontext.Value) any {
			return map[string]string{"role": role, "content": Text(content)}
		}
		request.Messages = nil
		for _, exchange := range earlier {
			request.Messages = append(request.Messages, turn("user", exchange.Content), turn("assistant", exchange.Response))
		}
		request.Messages = append(request.Messages, turn("user", c.Content))
	}
	request.Model = c.To.Model

	path := "chat/completions"
	if strings.HasSuffix(strings.TrimRight(c.wire.endpoint.Path, "/"), path) {
		path = ""
	}
	var completion struct {
		Choices []struct {
			Message struct {
				Content jsontext.Value `json:"content"`
				Refusal string         `json:"refusal"`
			} `json:"message"`
		} `json:"choices"`
	}
	switch err := c.wire.call(path, request, &completion); {
	case err != nil:
		return Reply{}, err
	case len(completion.Choices) == 0:
		return Reply{}, fail(router.BadReply, "the completion has no choices")
	case completion.Choices[0].Message.Refusal != "":
		return Reply{}, fail(router.Rejected, "%s", completion.Choices[0].Message.Refusal)
	}
	return Reply{Response: valueOf(completion.Choices[0].Message.Content)}, nil
}
