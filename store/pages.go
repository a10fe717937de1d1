package store

import (
	"encoding/binary"
	"errors"
	"io"
	"os"
	"slices"
)

// This is all that the package knows of SQLite's file format: https://sqlite.org/fileformat2.html#b_tree_pages

// The first byte of each kind of b-tree page.
// Without auto_vacuum, any other page is empty or begins with a page number.
const (
	indexInterior = 0x02
	tableInterior = 0x05
	indexLeaf     = 0x0a
	tableLeaf     = 0x0d
)

var headerSizes = map[byte]int{indexInterior: 12, tableInterior: 12, indexLeaf: 8, tableLeaf: 8}

// mostPages is the count from which a page number could begin with one of those bytes. It is 128 GiB of usual pages.
const mostPages = indexInterior << 24

// Where a header has its number of cells, and the offset of the first. Each takes two bytes, as does a cell's pointer.
const (
	cellCountAt = 3
	firstCellAt = 5
)

// unusedPart returns the bounds of what lies between a page's pointers and its cells. They are equal for none.
func unusedPart(page []byte) (from, to int) {
	headerSize, isOfATree := headerSizes[page[0]]
	from = headerSize + 2*int(binary.BigEndian.Uint16(page[cellCountAt:]))
	to = int(binary.BigEndian.Uint16(page[firstCellAt:]))
	if !isOfATree || from > to || to > len(page) {
		return 0, 0
	}
	return from, to
}

// stretch is some whole pages of a database's file.
type stretch struct {
	file             *os.File
	offset, pageSize int64
	buffer           []byte
}

// span is some bytes of the file.
type span struct{ offset, length int64 }

// leftovers reads the stretch, and returns the unused parts that are not all zeros. Past the end it returns io.EOF.
func (s *stretch) leftovers() ([]span, error) {
	read, err := s.file.ReadAt(s.buffer, s.offset)
	if isLastStretch := read > 0 && errors.Is(err, io.EOF); err != nil && !isLastStretch {
		return nil, err
	}
	var found []span
	for at := int64(0); at+s.pageSize <= int64(read); at += s.pageSize {
		page := s.buffer[at : at+s.pageSize]
		from, to := unusedPart(page)
		if slices.ContainsFunc(page[from:to], func(b byte) bool { return b != 0 }) {
			found = append(found, span{s.offset + at + int64(from), int64(to - from)})
		}
	}
	return found, nil
}

// zeroLeftovers changes no byte that SQLite reads, so neither a reader nor a crash can notice.
func (s *stretch) zeroLeftovers() error {
	info, err := s.file.Stat()
	if err != nil {
		return err
	}
	if info.Size()/s.pageSize >= mostPages {
		return errors.New("the file is too large to scrub; replace it with a backup, which has no leftovers")
	}
	leftovers, err := s.leftovers()
	if err != nil {
		return err
	}
	for _, leftover := range leftovers {
		if _, err := s.file.WriteAt(make([]byte, leftover.length), leftover.offset); err != nil {
			return err
		}
	}
	return nil
}
