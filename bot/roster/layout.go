package roster

import (
	"fmt"
	"slices"
)

// layout returns the column of each of a header's cells, "" for one that is ignored.
func (r row) layout() (layout []Column, warnings []string, err error) {
	nameAt, warnings, err := r.chooseNames()
	if err != nil {
		return nil, nil, err
	}
	layout = make([]Column, len(r.cells))
	for i, cell := range r.cells {
		column := columnOf(cell)
		if column == "" || column == NameColumn && i != nameAt {
			continue
		}
		if !column.optional() && slices.Contains(layout, column) {
			return nil, nil, r.bothHold(column, slices.Index(layout, column), i)
		}
		layout[i] = column
	}
	return layout, warnings, nil
}

// chooseNames returns the place of the column of names, of which a header may seem to have several.
func (r row) chooseNames() (at int, warnings []string, err error) {
	// The places of headings such as "Name", "Monster", "Monster Name" and "Enemy".
	var plain, main, compound, other []int
	for i, cell := range r.cells {
		switch heading := nameHeadingOf(cell); {
		case heading.main && heading.saysName:
			plain = append(plain, i)
		case heading.main:
			main = append(main, i)
		case heading.saysName:
			compound = append(compound, i)
		case heading.noun != "":
			other = append(other, i)
		}
	}
	var best []int
	for _, best = range [][]int{plain, main, compound, other} {
		if best != nil {
			break
		}
	}
	if len(best) > 1 {
		return 0, nil, r.bothHold(NameColumn, best[0], best[1])
	}
	if plain == nil && main != nil {
		return r.weighRivals(main[0], slices.Concat(compound, other))
	}
	return best[0], nil, nil
}

// weighRivals keeps the names under a main noun such as "Creature", unless they look like the NPCs' kinds.
func (r row) weighRivals(at int, rivals []int) (nameAt int, warnings []string, err error) {
	if rivals == nil {
		return at, nil, nil
	}
	for _, rival := range rivals {
		heading := nameHeadingOf(r.cells[rival])
		if heading.saysName && heading.noun == nameHeadingOf(r.cells[at]).noun {
			return rival, nil, nil
		}
	}
	if first := rivals[0]; first < at && nameHeadingOf(r.cells[first]).saysName {
		return 0, nil, r.bothHold(NameColumn, first, at)
	}
	warning := fmt.Sprintf(`The names are those under %q. To use those under %q, head that column "name".`,
		tidy(r.cells[at]), tidy(r.cells[rivals[0]]))
	return at, []string{warning}, nil
}

func (r row) bothHold(column Column, first, second int) error {
	return fmt.Errorf("row %d: the columns %q and %q both hold the %s; rename one",
		r.number, r.cells[first], r.cells[second], column)
}
