package workbook

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

// sharedTextsPart holds the texts to which cells refer by number.
const sharedTextsPart = "xl/sharedStrings.xml"

// neededPart leaves out pictures, charts, comments, themes and caches.
var neededPart = regexp.MustCompile(`(?i)\.rels$|(?:content_types|workbook|sheet|styles|sharedstrings).*\.xml$`)

func partName(file *zip.File) string { return strings.ReplaceAll(file.Name, `\`, "/") }

func holdsSharedTexts(file *zip.File) bool { return strings.EqualFold(partName(file), sharedTextsPart) }

// neededParts lists the parts that are to be read, with the shared texts before the sheets that refer to them.
func neededParts(data []byte) ([]*zip.File, error) {
	if begins(data, compoundSignature) {
		return nil, refuseCompoundFile(data)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errCutOff // An archive's table of contents is at its end.
	}
	if err := refuseOtherFormat(archive); err != nil {
		return nil, err
	}
	parts := slices.DeleteFunc(archive.File, func(file *zip.File) bool { return !neededPart.MatchString(file.Name) })
	if at := slices.IndexFunc(parts, holdsSharedTexts); at >= 0 {
		parts[0], parts[at] = parts[at], parts[0]
	}
	return parts, checkParts(parts)
}

// checkParts can trust the sizes that the archive states, since package zip unpacks no more than those.
func checkParts(parts []*zip.File) error {
	if len(parts) > maxParts {
		return errTooManySheets
	}
	room, seen := uint64(MaxUnpackedBytes), map[string]bool{}
	for _, part := range parts {
		if part.UncompressedSize64 > room {
			return errTooLarge
		}
		room -= part.UncompressedSize64
		name := strings.ToLower(partName(part))
		if seen[name] {
			return damagedAt("workbook.damage.twice", part.Name)
		}
		seen[name] = true
	}
	return nil
}

func unpack(part *zip.File) ([]byte, error) {
	source, err := part.Open()
	if err != nil {
		return nil, damagedAt("workbook.damage.not_unpacked", part.Name)
	}
	content := bytes.NewBuffer(make([]byte, 0, part.UncompressedSize64+bytes.MinRead))
	if _, err := content.ReadFrom(source); errors.Join(err, source.Close()) != nil {
		return nil, damagedAt("workbook.damage.not_unpacked", part.Name)
	}
	return content.Bytes(), nil
}

// repack returns an archive of only these parts, each of which has passed the check.
func repack(parts []*zip.File, check func(name string, content []byte) error) (io.Reader, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	compressor, _ := flate.NewWriter(nil, flate.BestSpeed) // Only a bad level is an error.
	archive.RegisterCompressor(zip.Deflate, func(target io.Writer) (io.WriteCloser, error) {
		compressor.Reset(target)
		return compressor, nil
	})
	for _, part := range parts {
		content, err := unpack(part)
		if err != nil {
			return nil, err
		}
		if err := check(partName(part), content); err != nil {
			return nil, err
		}
		target, err := archive.Create(partName(part))
		if err == nil {
			_, err = target.Write(content)
		}
		if err != nil {
			return nil, errUnreadable
		}
	}
	return &packed, archive.Close()
}
