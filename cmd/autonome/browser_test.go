//go:build external

package main

import (
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/autonome-avs/autonome/tests/bed"
)

// browser is Chromium, which is worked by the keyboard alone. An exception or a breach of the page's policy fails the test.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	ctx, cancel := chromedp.NewContext(context.Background())
	t.Cleanup(cancel)
	b := browser{t, ctx}
	b.inject(`window.faults = [];
		addEventListener('error', (e) => faults.push(e.message));
		addEventListener('unhandledrejection', (e) => faults.push(String(e.reason)));
		addEventListener('securitypolicyviolation', (e) => e.sourceFile && faults.push(e.violatedDirective + ' ' + e.blockedURI));`)
	return b
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	bed.Must(0, chromedp.Do(b.ctx, steps...))(b.t)
}

func (b browser) inject(script string) {
	b.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
		return err
	}))
}

// text returns an expression's value.
func (b browser) text(expression string) string {
	b.t.Helper()
	return bed.Must(chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise)))(b.t)
}

// see waits until something that a selector matches holds a text.
func (b browser) see(selector, text string) {
	b.t.Helper()
	bed.Eventually(b.t, selector+" to show "+text, func() bool {
		return b.text(fmt.Sprintf("[...document.querySelectorAll(%q)].some((e) => e.innerText.includes(%q))", selector, text)) == "true"
	})
}

// reach presses Tab until a control has the focus.
func (b browser) reach(label string) {
	b.t.Helper()
	for range 200 {
		if strings.HasPrefix(b.text("document.activeElement.matches('main, body') ? '' : document.activeElement.ariaLabel ?? document.activeElement.innerText"), label) {
			return
		}
		b.do(chromedp.KeyEvent(kb.Tab))
	}
	b.t.Fatalf("the keyboard does not reach %q", label)
}

func (b browser) press(label string) {
	b.t.Helper()
	b.see("a, button, summary", label)
	b.reach(label)
	b.do(chromedp.KeyEvent(kb.Enter))
}

// holdWallet gives pages a wallet that hashes with go-ethereum's code, and not with ours.
func (b browser) holdWallet(key *ecdsa.PrivateKey) {
	b.do(chromedp.ExposeFunc("signTyped", func(_ context.Context, text string) (string, error) {
		var data apitypes.TypedData
		if err := json.Unmarshal([]byte(text), &data); err != nil {
			return "", err
		}
		digest, _, err := apitypes.TypedDataAndHash(data)
		if err != nil {
			return "", err
		}
		signature, err := crypto.Sign(digest, key)
		return hexutil.Encode(signature), err
	}))
	b.inject(fmt.Sprintf(`window.ethereum = {request: async ({method, params}) => method === 'eth_signTypedData_v4' ? signTyped(params[1]) : [%q]}`, crypto.PubkeyToAddress(key.PublicKey)))
}

// inspect runs axe over the page on a desktop and a phone, in light and dark. With SCREENSHOTS set, it saves each there.
func (b browser) inspect(name string) {
	b.t.Helper()
	if b.text("typeof axe") == "undefined" {
		bed.Must(chromedp.Run(b.ctx, chromedp.Evaluate[bool](string(bed.Must(os.ReadFile("../../node_modules/axe-core/axe.min.js"))(b.t))+";true")))(b.t)
	}
	for _, look := range []struct {
		width  int64
		scheme string
	}{{375, "dark"}, {375, "light"}, {1200, "dark"}, {1200, "light"}} {
		b.do(chromedp.EmulateViewport(look.width, 700), chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
			_, err := cdp.Call(ctx, target, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: look.scheme}}})
			return err
		}))
		problems := b.text(`axe.run({preload: false, resultTypes: ['violations']}).then(({violations}) => [...faults,
			...violations.map((v) => v.id + ': ' + v.nodes[0].html), ...(document.documentElement.scrollWidth > innerWidth ? ['it is wider than the screen'] : [])].join('\n'))`)
		if problems != "" {
			b.t.Errorf("%s, %v: %s", name, look, problems)
		}
		if dir := os.Getenv("SCREENSHOTS"); dir != "" {
			image := bed.Must(chromedp.Run(b.ctx, chromedp.FullScreenshot(100)))(b.t)
			bed.Must(0, os.WriteFile(filepath.Join(dir, fmt.Sprintf("%s-%d-%s.png", name, look.width, look.scheme)), image, 0o644))(b.t)
		}
	}
}
