package skirmish

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/rules/hex"
)

// Post is where a ship starts.
type Post struct {
	At     hex.Hex
	Facing hex.Facing
}

func (p Post) ahead(n int) Post { return Post{p.At.Ahead(p.Facing, n), p.Facing} }

// abeam returns the post some rows to port, or to starboard if they are negative.
func (p Post) abeam(rows int) Post {
	return Post{p.At.Ahead(p.Facing.Turn(1), (rows+1)>>1).Ahead(p.Facing.Turn(2), rows>>1), p.Facing}
}

// Zone returns the hexes in which a seat's fleet may start, or nil if the plan has no valid map.
func (p *Plan) Zone(seat int) []hex.Hex {
	if p.checkTerms() != nil {
		return nil
	}
	g := p.ground()
	zone := slices.Collect(g.homes[seat].At.Within(zoneRadius))
	for _, fixture := range p.fixtures(&g, seat) {
		zone = slices.DeleteFunc(zone, func(h hex.Hex) bool { return h == fixture.At })
	}
	return zone
}

// Formation returns a post for each of a seat's ships: line abreast about the first, with a hex
// between neighbours, and further lines behind and ahead.
func (p *Plan) Formation(seat int) []Post {
	posts := p.berths(seat)
	return posts[:min(len(posts), len(p.Seats[seat].Fleet.Ships))]
}

// berths returns a post in every hex of a seat's zone, the best first.
func (p *Plan) berths(seat int) []Post {
	zone := p.Zone(seat)
	if zone == nil {
		return nil
	}
	home := p.ground().homes[seat]
	var posts []Post
	add := func(post Post) {
		if slices.Contains(zone, post.At) && !slices.Contains(posts, post) {
			posts = append(posts, post)
		}
	}
	for _, line := range [...]int{1, -1, 3, -3} {
		for _, rows := range [...]int{0, 2, -2, 4, -4} {
			add(home.ahead(line).abeam(rows))
		}
	}
	for _, h := range zone {
		add(Post{h, home.Facing})
	}
	return posts
}

// posts returns where a seat's ships start, having checked any that the player chose.
func (p *Plan) posts(seat int) ([]Post, error) {
	s := &p.Seats[seat]
	if s.Posts == nil {
		return p.Formation(seat), nil
	}
	if len(s.Posts) != len(s.Fleet.Ships) {
		return nil, fmt.Errorf("%s has %d ships but %d posts", cmp.Or(s.Fleet.Name, "a fleet"), len(s.Fleet.Ships), len(s.Posts))
	}
	zone := p.Zone(seat)
	for i, post := range s.Posts {
		if !slices.Contains(zone, post.At) {
			return nil, fmt.Errorf("%s at %s is outside its fleet's zone", s.Fleet.Ships[i].Name, post.At)
		}
	}
	return s.Posts, nil
}
