package main

import (
	"context"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// chromium is the one browser of all tests. Starting it, or opening a window, costs more than most tests do.
var chromium struct {
	mu sync.Mutex
	// ctx is nil until a test needs the browser.
	ctx   context.Context
	close context.CancelFunc
	// freeWindows are those that finished tests have left.
	freeWindows []context.Context
}

// takeWindow lends a test a window until it ends.
func takeWindow(t *testing.T) context.Context {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on the PATH, so the demo page is not tested")
	}
	chromium.mu.Lock()
	defer chromium.mu.Unlock()
	if len(chromium.freeWindows) == 0 {
		chromium.freeWindows = append(chromium.freeWindows, openWindow(t, path))
	}
	window := chromium.freeWindows[0]
	chromium.freeWindows = chromium.freeWindows[1:]
	t.Cleanup(func() {
		chromium.mu.Lock()
		defer chromium.mu.Unlock()
		if !t.Failed() {
			chromium.freeWindows = append(chromium.freeWindows, window)
		}
	})
	ctx, cancel := context.WithTimeout(window, patience)
	t.Cleanup(cancel)
	return ctx
}

// openWindow starts the browser, if this is its first.
func openWindow(t *testing.T, path string) context.Context {
	t.Helper()
	parent := chromium.ctx
	if parent == nil {
		parent, chromium.close = chromedp.NewExecAllocator(context.Background(), chromiumOptions(path)...)
	}
	window, _ := chromedp.NewContext(parent) // It closes with the browser.
	must(t, chromedp.Do(window, chromedp.Func(func(ctx context.Context, page *chromedp.Target) error {
		// No test listens to these, and each request and each change of style would be reported.
		for _, method := range []string{"Network.disable", "CSS.disable"} {
			if err := page.Call(ctx, method, nil, nil); err != nil {
				return err
			}
		}
		// Only one window can really have the focus.
		return page.Call(ctx, "Emulation.setFocusEmulationEnabled", map[string]bool{"enabled": true}, nil)
	})))
	if chromium.ctx == nil {
		chromium.ctx = window
	}
	return window
}

func chromiumOptions(path string) []chromedp.ExecAllocatorOption {
	return append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-proxy-server", true),
		// Without these, each test's page would get a new process, and the last one's would be kept.
		chromedp.Flag("disable-back-forward-cache", true), chromedp.Flag("disable-site-isolation-trials", true),
		// Parts of the browser's own window are web pages, which take as long to load as ours.
		chromedp.Flag("disable-features", "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,"+
			"Translate,RenderDocument"))
}

// closingChromium runs the tests, and then closes the browser if they started it.
type closingChromium struct{ *testing.M }

func (m closingChromium) Run() int {
	code := m.M.Run()
	if chromium.close != nil {
		chromium.close()
	}
	return code
}
