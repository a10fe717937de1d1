package standin

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

const (
	maxFileSize      = 10 << 20
	attachmentScheme = "attachment://"
)

// utf16Length measures a text as Discord does, in UTF-16 code units.
func utf16Length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

func checkLength(what, text string, least, most int) error {
	return checkRange(what, utf16Length(text), least, most)
}

func checkRange(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s: %d is not within %d to %d", what, n, least, most)
	}
	return nil
}

func checkDistinct(what string, values []string) error {
	sorted := slices.Sorted(slices.Values(values))
	if len(slices.Compact(sorted)) != len(values) {
		return fmt.Errorf("%s: not distinct: %q", what, values)
	}
	return nil
}

// check lists every limit of Discord's that the message breaks. Like the checks below, it
// collects nil for each limit that is kept, and errors.Join leaves those out.
func (m Message) check() error {
	problems := []error{
		checkLength("content", m.Content, 0, 2000),
		checkRange("embeds", len(m.Embeds), 0, 10),
		checkRange("rows", len(m.Components), 0, 5),
		checkRange("files", len(m.Files), 0, 10),
	}
	if strings.TrimSpace(m.Content) == "" && len(m.Embeds)+len(m.Components)+len(m.Files) == 0 {
		problems = append(problems, errors.New("the message is empty"))
	}
	embedText := 0
	for _, e := range m.Embeds {
		embedText += utf16Length(e.Author.Name + e.Title + e.Description + e.Footer.Text)
		problems = append(problems,
			checkLength("author", e.Author.Name, 0, 256),
			checkLength("title", e.Title, 0, 256),
			checkLength("description", e.Description, 0, 4096),
			checkLength("footer", e.Footer.Text, 0, 2048),
			checkRange("fields", len(e.Fields), 0, 25),
			m.checkAttached(e.Image.URL),
			m.checkThumbnail(e.Thumbnail.URL),
		)
		for _, field := range e.Fields {
			embedText += utf16Length(field.Name + field.Value)
			problems = append(problems,
				checkLength("field name", field.Name, 1, 256),
				checkLength("field value", field.Value, 1, 1024),
			)
		}
	}
	var ids []string
	for _, row := range m.Components {
		problems = append(problems,
			checkRange("row type", row.Type, typeRow, typeRow),
			checkRange("row", len(row.Components), 1, 5),
		)
		for _, c := range row.Components {
			ids = append(ids, c.CustomID)
			problems = append(problems, c.check(len(row.Components)))
		}
	}
	for _, file := range m.Files {
		problems = append(problems, checkRange("file size", file.Size, 0, maxFileSize))
	}
	problems = append(problems, checkRange("embed text", embedText, 0, 6000), checkDistinct("custom ids", ids))
	return errors.Join(problems...)
}

func (m Message) checkThumbnail(address string) error {
	if address == "" {
		return nil
	}
	if err := checkLength("thumbnail", address, 0, 2048); err != nil {
		return err
	}
	if strings.HasPrefix(address, attachmentScheme) {
		return m.checkAttached(address)
	}
	if !isWebAddress(address) {
		return fmt.Errorf("thumbnail: %q is not a well-formed URL", address)
	}
	return nil
}

func isWebAddress(address string) bool {
	parsed, err := url.Parse(address)
	// Parse lets a space in the path through.
	if err != nil || strings.Contains(address, " ") {
		return false
	}
	return (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Hostname() != ""
}

// checkAttached refuses the address of a file that the message does not have.
func (m Message) checkAttached(address string) error {
	name, isAttached := strings.CutPrefix(address, attachmentScheme)
	if isAttached && !slices.ContainsFunc(m.Files, func(file File) bool { return file.Name == name }) {
		return fmt.Errorf("an embed shows %s, which is not attached", name)
	}
	return nil
}

func (c Component) check(inRow int) error {
	var ofType error
	switch c.Type {
	case typeButton:
		ofType = errors.Join(checkLength("label", c.Label, 1, 80), checkRange("button style", c.Style, 1, 4))
	case typeSelect:
		ofType = errors.Join(c.checkSelect(inRow), c.checkOptions())
	case typeUserSelect:
		ofType = errors.Join(c.checkSelect(inRow), c.checkDefaultUsers())
	default:
		ofType = fmt.Errorf("the stand-in has no components of type %d", c.Type)
	}
	return errors.Join(checkLength("custom id", c.CustomID, 1, 100), ofType)
}

func (c Component) checkSelect(inRow int) error {
	least, most := c.valueRange()
	return errors.Join(
		checkRange("a select's row", inRow, 1, 1),
		checkLength("placeholder", c.Placeholder, 0, 150),
		checkRange("min values", least, 0, most),
		checkRange("max values", most, 1, 25),
	)
}

func (c Component) checkOptions() error {
	var problems []error
	var values []string
	defaults := 0
	for _, o := range c.Options {
		values = append(values, o.Value)
		if o.Default {
			defaults++
		}
		problems = append(problems,
			checkLength("option label", o.Label, 1, 100),
			checkLength("option value", o.Value, 1, 100),
			checkLength("option description", o.Description, 0, 100),
		)
	}
	_, most := c.valueRange()
	problems = append(problems,
		checkRange("options", len(c.Options), most, 25),
		checkRange("default options", defaults, 0, most),
		checkRange("a string select's default values", len(c.DefaultValues), 0, 0),
		checkDistinct("option values", values),
	)
	return errors.Join(problems...)
}

func (c Component) checkDefaultUsers() error {
	problems := []error{checkRange("a user select's options", len(c.Options), 0, 0)}
	if len(c.DefaultValues) > 0 {
		least, most := c.valueRange()
		problems = append(problems, checkRange("default values", len(c.DefaultValues), least, most))
	}
	for _, value := range c.DefaultValues {
		if _, err := strconv.ParseUint(value.ID, 10, 64); err != nil || value.Type != "user" {
			problems = append(problems, fmt.Errorf("the default value %+v is not a user", value))
		}
	}
	return errors.Join(problems...)
}

func checkChoices(choices []Choice) error {
	problems := []error{checkRange("choices", len(choices), 0, 25)}
	for _, choice := range choices {
		problems = append(problems,
			checkLength("choice name", choice.Name, 1, 100),
			choice.Names.check("choice name"),
			checkLength("choice value", choice.Value, 0, 100),
		)
	}
	return errors.Join(problems...)
}

var commandName = regexp.MustCompile(`^[-_'a-z0-9]{1,32}$`)

func (c Command) checkTopLevel() error {
	switch c.Type {
	case commandSlash:
		_, err := c.check(0)
		return err
	case commandUser:
		return errors.Join(
			checkLength("name", c.Name, 1, 32),
			checkLength("a user command's description", c.Description, 0, 0),
			checkRange("a user command's options", len(c.Options), 0, 0),
		)
	}
	return fmt.Errorf("%s: the stand-in has no commands of type %d", c.Name, c.Type)
}

// check also returns how many characters of a top-level command's 8,000 this part takes.
func (c Command) check(depth int) (size int, err error) {
	size = utf16Length(c.Name + c.Descriptions.longest(c.Description))
	for _, choice := range c.Choices {
		size += utf16Length(choice.Names.longest(choice.Name) + choice.Value)
	}
	problems := []error{
		c.Descriptions.check("description"),
		checkLength("description", c.Description, 1, 100),
		checkRange("options", len(c.Options), 0, 25),
		checkChoices(c.Choices),
	}
	misplacedGroup := c.Type == optionGroup && depth != 1
	if !commandName.MatchString(c.Name) || misplacedGroup || (c.Autocomplete && c.Choices != nil) {
		problems = append(problems, errors.New("bad name, nesting, or autocomplete with choices"))
	}
	var names []string
	for i, option := range c.Options {
		if i > 0 && option.Required && !c.Options[i-1].Required {
			problems = append(problems, errors.New("required options come first"))
		}
		optionSize, err := option.check(depth + 1)
		problems = append(problems, err)
		size += optionSize
		names = append(names, option.Name)
	}
	problems = append(problems, checkDistinct("options", names), checkRange("size", size, 0, 8000))
	if err := errors.Join(problems...); err != nil {
		return size, fmt.Errorf("%s: %w", c.Name, err)
	}
	return size, nil
}
