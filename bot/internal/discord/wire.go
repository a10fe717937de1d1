package discord

import (
	"encoding/binary"
	"errors"
	"net"
	"sync"
	"sync/atomic"

	"github.com/gorilla/websocket"
)

// wire is the connection under a session. discordgo keeps to itself why an open
// session ends, and identifies by itself, so both are watched for here.
type wire struct {
	net.Conn
	greeted, established, invalidated, closing, done atomic.Bool
	closed                                           chan struct{}

	mu sync.Mutex
	// tail is the last bytes read. A close frame, if one came, is what they end with.
	tail []byte
}

const (
	// longestHeartbeat is more than a heartbeat or a close frame takes, even under TLS,
	// and less than an Identify or a Resume.
	longestHeartbeat = 80
	textFrameStart   = 0x80 | websocket.TextMessage

	// A close frame is this byte, a length of 2 to 125, the code, and a reason.
	closeFrameStart   = 0x80 | websocket.CloseMessage
	longestCloseFrame = 127
)

func (w *wire) Read(data []byte) (int, error) {
	read, err := w.Conn.Read(data)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tail = append(w.tail, data[max(read-longestCloseFrame, 0):read]...)
	w.tail = w.tail[max(len(w.tail)-longestCloseFrame, 0):]
	return read, err
}

// Write refuses a second handshake. discordgo answers every Invalid Session with an Identify
// at once, uncounted and without limit; Discord asks for a new connection. Where a proxy's TLS
// hides the frames, any long write after Open is taken for one.
func (w *wire) Write(data []byte) (int, error) {
	if len(data) > longestHeartbeat && (w.established.Load() || data[0] == textFrameStart && w.greeted.Swap(true)) {
		w.invalidated.Store(true)
		return 0, errors.Join(errInvalid, w.Close())
	}
	written, err := w.Conn.Write(data)
	if w.closing.Load() {
		err = errors.Join(err, w.Close())
	}
	return written, err
}

func (w *wire) Close() error {
	if !w.done.Swap(true) {
		close(w.closed)
	}
	return w.Conn.Close()
}

// cause returns why the connection ended.
func (w *wire) cause() error {
	if w.invalidated.Load() {
		return errInvalid
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for frame := w.tail; len(frame) >= 4; frame = frame[1:] {
		if frame[0] == closeFrameStart && int(frame[1]) == len(frame)-2 {
			return &websocket.CloseError{Code: int(binary.BigEndian.Uint16(frame[2:]))}
		}
	}
	return errDropped
}
