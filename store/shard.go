package store

// Shard is the part of the servers that one gateway connection serves.
type Shard struct {
	Index, Count int
}

// inShard is Discord's sharding formula. It takes Count and then Index.
const inShard = `(CAST(guild AS INTEGER) >> 22) % ? = ?`
