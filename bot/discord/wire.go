package discord

import (
	"bytes"
	"compress/zlib"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// opcode says what a gateway message is.
type opcode int

const (
	opDispatch  opcode = 0
	opHeartbeat opcode = 1
	opIdentify  opcode = 2
	opResume    opcode = 6
	opReconnect opcode = 7
	opInvalid   opcode = 9
	opHello     opcode = 10
	opAck       opcode = 11
)

// payload is a gateway message.
type payload[Data any] struct {
	Op   opcode `json:"op"`
	Type string `json:"t,omitempty"`
	Seq  int64  `json:"s,omitempty"`
	Data Data   `json:"d"`
}

// bookmark is where to connect and, if it has a session, all that it takes to resume.
type bookmark struct {
	Session string `json:"session_id"`
	URL     string `json:"resume_gateway_url"`
	seq     int64
}

// resume is the data of a Resume.
type resume struct {
	Token   string `json:"token"`
	Session string `json:"session_id"`
	Seq     int64  `json:"seq"`
}

// wire passes messages between Discord and a discordgo session, and keeps from the session all that ends
// a connection. It would hide the close code, forfeit the resume, sleep for a second, or identify uncounted.
// Interactions go past the session too, which is slow to decode them.
type wire struct {
	discord, session *websocket.Conn
	timing           Timing
	// onHello is called at the first Hello, and onReady at READY or RESUMED.
	onHello, onReady func()
	interact         func(*Interaction)
	writing          sync.Mutex
	// seq is the number of the last event.
	seq atomic.Int64
	// sessionAwaitsAck is set when the session has sent a heartbeat.
	sessionAwaitsAck atomic.Bool

	// greeted, ready and mark belong to inbound until it has returned.
	greeted, ready bool
	mark           bookmark
}

// inbound passes on what Discord says, and returns why the connection is over.
func (w *wire) inbound() error {
	for {
		data, err := w.receive()
		if err != nil {
			return err
		}
		if err := w.ackSession(); err != nil {
			return errDropped
		}
		if w.takeInteraction(data) {
			continue
		}
		var message payload[json.RawMessage]
		if err := json.Unmarshal(data, &message); err != nil {
			continue // The session could make nothing of it either.
		}
		switch {
		case message.Op == opReconnect, message.Op == opInvalid && string(message.Data) == "true":
			return errReconnect
		case message.Op == opInvalid:
			return errInvalid
		case message.Op == opAck:
			continue // The session gets its acks from ackSession.
		case message.Op == opHello && !w.greeted:
			w.greeted = true
			w.onHello()
		}
		if err := w.session.WriteMessage(websocket.TextMessage, data); err != nil {
			return errDropped
		}
		if message.Op == opDispatch {
			w.note(message)
		}
	}
}

// takeInteraction hands on a message if it is an interaction. Nearly all are, so each is first read as one.
// One that cannot be read is left to the session, and arrives as any other event.
func (w *wire) takeInteraction(data []byte) bool {
	message, err := decodeInteraction(data)
	if err != nil || message.Type != InteractionEvent || message.Data.ID == "" {
		return false
	}
	w.seq.Store(message.Seq)
	go w.interact(&message.Data)
	return true
}

// ackSession lets any message from Discord count as the ack of the session's heartbeat. The session would
// otherwise close a connection that brings events but no acks. An ack before READY would deadlock its Open.
func (w *wire) ackSession() error {
	if !w.ready || !w.sessionAwaitsAck.Swap(false) {
		return nil
	}
	return w.session.WriteJSON(payload[json.RawMessage]{Op: opAck})
}

// note moves the bookmark past an event.
func (w *wire) note(event payload[json.RawMessage]) {
	w.seq.Store(event.Seq)
	if event.Type == "READY" {
		_ = json.Unmarshal(event.Data, &w.mark) // Without a session's id, the next connection identifies.
	}
	if !w.ready && (event.Type == "READY" || event.Type == "RESUMED") {
		w.ready = true
		w.onReady()
	}
}

// receive returns Discord's next message. If none comes for a while, it calls for one with a heartbeat.
func (w *wire) receive() ([]byte, error) {
	if w.greeted && w.timing.Quiet > 0 {
		defer time.AfterFunc(w.timing.Quiet, func() { w.send(w.heartbeat()) }).Stop()
		_ = w.discord.SetReadDeadline(time.Now().Add(w.timing.Quiet + w.timing.Reply)) // The read reports a failure.
	}
	kind, data, err := w.discord.ReadMessage()
	if failure, is := errors.AsType[net.Error](err); is && failure.Timeout() {
		return nil, errSilent
	}
	if err != nil || kind == websocket.TextMessage {
		return data, err
	}
	inflated, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("unreadable message from the gateway: %w", err)
	}
	return io.ReadAll(inflated)
}

// heartbeat returns one with the number of the last event, or with null before the first.
func (w *wire) heartbeat() []byte {
	message := payload[*int64]{Op: opHeartbeat}
	if seq := w.seq.Load(); seq > 0 {
		message.Data = &seq
	}
	data, _ := json.Marshal(message) // It has no way to fail.
	return data
}

// outbound passes on what the session says. Being new, it always identifies: a Resume, if given, is sent instead.
func (w *wire) outbound(instead *resume) error {
	for {
		_, data, err := w.session.ReadMessage()
		if err != nil {
			return errDropped
		}
		var message payload[json.RawMessage]
		if err := json.Unmarshal(data, &message); err != nil {
			return err
		}
		if message.Op == opHeartbeat {
			w.sessionAwaitsAck.Store(true)
			data = w.heartbeat() // The session's count leaves out the interactions.
		}
		if message.Op == opIdentify && instead != nil {
			data, _ = json.Marshal(payload[*resume]{Op: opResume, Data: instead}) // It has no way to fail.
		}
		w.send(data)
	}
}

// send leaves a failure to the reading side, which may yet find a close code that explains it.
func (w *wire) send(data []byte) {
	w.writing.Lock()
	defer w.writing.Unlock()
	_ = w.discord.WriteMessage(websocket.TextMessage, data)
}

// cut ends the connection. Only a goodbye sends a close frame, which forfeits the session.
func (w *wire) cut(goodbye bool) {
	if goodbye {
		frame := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
		_ = w.discord.WriteControl(websocket.CloseMessage, frame, time.Now().Add(time.Second))
	}
	// Either end may well be broken already.
	_ = w.discord.Close()
	_ = w.session.Close()
}
