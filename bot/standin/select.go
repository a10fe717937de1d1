package standin

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// valueRange returns how few and how many values a select takes.
func (c Component) valueRange() (least, most int) {
	least, most = 1, 1
	if c.MinValues != nil {
		least = *c.MinValues
	}
	if c.MaxValues != nil {
		most = *c.MaxValues
	}
	return least, most
}

func (c Component) isOpenUserSelect() bool { return c.Type == typeUserSelect && !c.Disabled }

// userSelectText shows the placeholder, and the members that are picked already.
func (c Component) userSelectText() string {
	words := []string{"👤", c.Placeholder}
	for _, value := range c.DefaultValues {
		words = append(words, "<@"+value.ID+">")
	}
	return "‹" + strings.Join(words, " ") + "›"
}

// items lists the buttons and selects of all of the message's rows.
func (m Message) items() (items []Component) {
	for _, row := range m.Components {
		items = append(items, row.Components...)
	}
	return items
}

// UserSelects lists the message's selects in which members can be picked.
func (m Message) UserSelects() []Component {
	return slices.DeleteFunc(m.items(), func(c Component) bool { return !c.isOpenUserSelect() })
}

// PickMembers is Select for a user select.
func (s *Server) PickMembers(member Member, on Message, customID string, picked ...Member) (*Interaction, error) {
	var ids []string
	for _, m := range picked {
		ids = append(ids, m.ID)
	}
	return s.Select(member, on, customID, ids...)
}

// Select prepares a choice of any number of values in a select, or says why Discord's client would not send it.
// The values of a user select are members' ids.
func (s *Server) Select(member Member, on Message, customID string, values ...string) (*Interaction, error) {
	items := on.items()
	at := slices.IndexFunc(items, func(c Component) bool { return c.CustomID == customID })
	if at < 0 || items[at].Type == typeButton || items[at].Disabled {
		return nil, errors.New("the message has no such select")
	}
	menu := items[at]
	least, most := menu.valueRange()
	if err := errors.Join(checkRange("values", len(values), least, most), checkDistinct("values", values)); err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	i, err := s.press(member, on, Control{CustomID: customID}, s.nextSecond())
	if err != nil {
		return nil, err
	}
	i.event.Data.ComponentType = menu.Type
	i.event.Data.Values = append([]string{}, values...) // An empty choice is sent as [].
	if menu.Type == typeUserSelect {
		i.event.Data.Resolved = newResolved()
	}
	for _, value := range values {
		if menu.Type == typeUserSelect {
			err = s.resolveUser(&i.event.Data.Resolved, s.channels[on.Channel], value)
		} else if !on.offers(customID, value) {
			err = fmt.Errorf("%q is not among the options", value)
		}
		if err != nil {
			return nil, err
		}
	}
	return i, nil
}

func (m Message) offers(customID, value string) bool {
	return slices.ContainsFunc(m.Controls(), func(c Control) bool { return c.CustomID == customID && c.Value == value })
}
