package solve

import "unsafe"

// Bytes returns about how much memory the table holds.
func (t *Table) Bytes() int {
	// A map takes up to twice the room of its keys and values.
	const perStancePair = unsafe.Sizeof(outcomes{}) + 3*unsafe.Sizeof([2]Stance{}) + 3*unsafe.Sizeof(0)
	size := int(unsafe.Sizeof(*t)) + len(t.stancePairs)*int(perStancePair)
	for _, all := range t.outcomes {
		for a := range all {
			for _, list := range all[a] {
				size += bytesOf(list)
			}
		}
	}
	for _, layer := range t.values {
		size += bytesOf(layer)
	}
	return size
}

// Bytes returns about how much memory the plan holds. Its graph is shared with every other.
func (p *Plan) Bytes() int { return int(unsafe.Sizeof(*p)) + bytesOf(p.mixes) }

func bytesOf[Item any](items []Item) int {
	var item Item
	return cap(items) * int(unsafe.Sizeof(item))
}
