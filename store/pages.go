package store

import (
	"encoding/binary"
	"errors"
	"io"
	"os"
	"slices"
)

// This is all that the package knows of SQLite's file format: https://sqlite.org/fileformat2.html#b_tree_pages

// headerSizes is by the first byte of a b-tree's page. Every other kind of page is empty, or begins with a page number.
var headerSizes = map[byte]int{0x02: 12, 0x05: 12, 0x0a: 8, 0x0d: 8}

// mostPages is the count from which a page number could begin with one of those bytes. It is 128 GiB of usual pages.
const mostPages = 0x02 << 24

// unusedPart returns the bounds of what lies between a page's list of cells and the cells. They are equal for none.
func unusedPart(page []byte) (from, to int) {
	headerSize, isOfATree := headerSizes[page[0]]
	cells, firstCell := binary.BigEndian.Uint16(page[3:]), binary.BigEndian.Uint16(page[5:])
	from, to = headerSize+2*int(cells), int(firstCell)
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
	if read == 0 || err != nil && !errors.Is(err, io.EOF) {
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
