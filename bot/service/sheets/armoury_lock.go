package sheets

import (
	"hash/crc32"
	"sync"

	"duelbot/rules/server"
)

// armouryLocks keep a server's gear from changing between a read and the writes that depend on it, so that the
// write transaction need not read it again. A server's lock is picked by a hash, which bounds their number.
type armouryLocks [256]sync.RWMutex

func (l *armouryLocks) of(guild server.GuildID) *sync.RWMutex {
	return &l[crc32.ChecksumIEEE([]byte(guild))%uint32(len(l))]
}

// toChange is for changing the armoury.
func (l *armouryLocks) toChange(guild server.GuildID) (unlock func()) {
	l.of(guild).Lock()
	return l.of(guild).Unlock
}

// toEditSheets is for writing a sheet or its spares. A change of gear under way would miss that, or overwrite it.
func (l *armouryLocks) toEditSheets(guild server.GuildID) (unlock func()) {
	l.of(guild).RLock()
	return l.of(guild).RUnlock
}
