package workbook

import (
	"archive/zip"
	"bytes"
	"io"
	"strings"

	"duelbot/rules/lang"
)

// How files begin. Office used compound files until 2007, and still does for any file with a password.
const (
	zipSignature      = "PK\x03\x04"
	emptyZipSignature = "PK\x05\x06"
	compoundSignature = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"
)

// IsOfficeFile reports whether a file is a workbook, or one of the similar files that Open refuses by name.
func IsOfficeFile(data []byte) bool {
	return begins(data, zipSignature) || begins(data, emptyZipSignature) || begins(data, compoundSignature)
}

func begins(data []byte, signature string) bool { return bytes.HasPrefix(data, []byte(signature)) }

var (
	errPassword      = lang.Error("workbook.format.password")
	errDocument      = lang.Error("workbook.format.document")
	errOtherArchive  = lang.Error("workbook.format.archive")
	errOldExcel      = lang.Error("workbook.format.xls")
	errBinaryExcel   = lang.Error("workbook.format.xlsb")
	errOpenDocument  = lang.Error("workbook.format.ods")
	errAppleDocument = lang.Error("workbook.format.numbers")
)

// refuseCompoundFile tells the kinds apart by the names of their streams, which are in UTF-16.
func refuseCompoundFile(data []byte) error {
	hasStream := func(name string) bool {
		return bytes.Contains(data, []byte(strings.Join(strings.Split(name, ""), "\x00")+"\x00\x00\x00"))
	}
	switch {
	case hasStream("EncryptedPackage"):
		return errPassword
	case hasStream("WordDocument"), hasStream("PowerPoint Document"):
		return errDocument
	}
	return errOldExcel
}

// refuseOtherFormat returns nil for an archive that holds an .xlsx workbook, or what is left of one.
func refuseOtherFormat(archive *zip.Reader) error {
	const encryptedFlag = 1
	verdict := errOtherArchive
	for _, file := range archive.File {
		switch name := strings.ToLower(partName(file)); {
		case file.Flags&encryptedFlag != 0:
			return errPassword
		case name == "mimetype":
			return refuseOpenDocument(file)
		case name == "xl/workbook.bin":
			return errBinaryExcel
		case strings.HasSuffix(name, ".iwa"), strings.Contains(name, ".numbers/"):
			return errAppleDocument
		case strings.HasPrefix(name, "word/"), strings.HasPrefix(name, "ppt/"):
			return errDocument
		case strings.HasPrefix(name, "xl/"):
			verdict = nil
		}
	}
	return verdict
}

func refuseOpenDocument(mediaType *zip.File) error {
	const longestType = 100
	source, err := mediaType.Open()
	if err != nil {
		return errOtherArchive
	}
	defer source.Close() //nolint:errcheck // It is only read.
	if text, _ := io.ReadAll(io.LimitReader(source, longestType)); bytes.Contains(text, []byte("spreadsheet")) {
		return errOpenDocument
	}
	return errDocument
}
