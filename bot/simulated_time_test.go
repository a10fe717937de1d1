package bot

import (
	"context"
	"io"
	"net"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"duelbot/rules/npc"
)

// inSimulatedTime is for a test in which the bot's own timeouts run out. Its timers move on only while every
// goroutine waits, so the test takes no real time and a slow machine cannot change what comes first.
// The test is given a table that is not started.
func inSimulatedTime(t *testing.T, test func(*table), setups ...func(*table)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		// discordgo sleeps while it closes, and time stops once the test is over.
		t.Cleanup(func() { time.Sleep(patience) })
		// Simulated time cannot pass while a goroutine waits for a socket, or for another test's solver.
		network := &memoryNetwork{dialled: make(chan net.Conn), closed: make(chan struct{})}
		isolate := func(t *table) { t.remote.Listener, t.env.dialer, t.env.mind = network, network, npc.NewMind() }
		table := newSideTable(t, append(setups, isolate)...)
		table.env.roots = table.server.Roots()
		test(table)
	})
}

// memoryNetwork connects a bot to its stand-in without sockets. It is the bot's dialer and the stand-in's listener.
type memoryNetwork struct {
	dialled chan net.Conn
	closed  chan struct{}
	closing sync.Once
}

func (n *memoryNetwork) DialContext(ctx context.Context, _, _ string) (net.Conn, error) {
	client, server := bufferedPipe()
	select {
	case n.dialled <- server:
		return client, nil
	case <-n.closed:
	case <-ctx.Done():
	}
	_ = client.Close() // A pipe cannot fail to close.
	return nil, net.ErrClosed
}

func (n *memoryNetwork) Accept() (net.Conn, error) {
	select {
	case conn := <-n.dialled:
		return conn, nil
	case <-n.closed:
		return nil, net.ErrClosed
	}
}

func (n *memoryNetwork) Close() error {
	n.closing.Do(func() { close(n.closed) })
	return nil
}

func (n *memoryNetwork) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)} }

// bufferedPipe lets both ends write before either reads, as a socket does and net.Pipe does not.
func bufferedPipe() (client, server net.Conn) {
	client, nearClient := net.Pipe()
	server, nearServer := net.Pipe()
	relay := func(to, from net.Conn) {
		chunks := make(chan []byte, 1024)
		go func() {
			_, _ = io.Copy(chunkWriter(chunks), from) // It ends when either end is closed.
			close(chunks)
		}()
		for chunk := range chunks {
			_, _ = to.Write(chunk) // What comes for a closed end is dropped.
		}
		_ = to.Close()
	}
	go relay(nearClient, nearServer)
	go relay(nearServer, nearClient)
	return client, server
}

type chunkWriter chan<- []byte

func (w chunkWriter) Write(data []byte) (int, error) {
	w <- append([]byte(nil), data...)
	return len(data), nil
}
