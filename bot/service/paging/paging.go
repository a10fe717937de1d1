// Package paging cuts the lists that members browse into pages.
package paging

// Length is how many items a page has.
const Length = 10

// Page is a place in a list.
type Page struct {
	// Number counts from 0, and is below Pages.
	Number, Pages int
	// Total is how many items the whole list has.
	Total int
}

// Of returns a list's page of that number, or the nearest that it has.
func Of(number, total int) Page {
	pages := max((total+Length-1)/Length, 1)
	return Page{Number: min(max(number, 0), pages-1), Pages: pages, Total: total}
}

// Offset returns how many items come before the page.
func (p Page) Offset() int { return p.Number * Length }

// Cut returns the page of that number, as Of does, and the items of a whole list that are on it.
func Cut[Item any](number int, all []Item) (Page, []Item) {
	page := Of(number, len(all))
	return page, all[page.Offset():min(page.Offset()+Length, len(all))]
}
