//! Taking the lines of a shape, for as long as they come.

use super::lookups::Lookups;
use super::pattern::Pattern;
use super::plain::Plain;
use super::shuffles::Shuffles;
use super::squeeze::Squeezed;
use super::tokens::Tokens;
use super::{Lines, MAX_AT_ONCE, Template};
use crate::kernel::{Backend, Isa, Portable, dispatch, prefetch};
use crate::lines::after_line_end;
use crate::parse::parsed::Parsed;
use crate::poker::CardSet;

/// A way to turn the cards of several lines of a shape into sets.
pub(super) trait Dealer<I> {
    const AT_ONCE: usize;

    /// Stores the sets of [`Self::AT_ONCE`] lines in `columns`, from `deal` on. Returns a bit for
    /// each line that has all its cards.
    fn deal(
        &self,
        isa: I,
        shape: &Template,
        lines: &Lines,
        columns: &mut [Vec<CardSet>],
        deal: usize,
    ) -> u32;
}

/// Follows the shape that it has last learned, in the way that suits it and the kernel.
pub(in crate::parse) struct Follower {
    backend: Backend,
    learned: Option<(Template, Way)>,
    /// Whichever of these is needed is made when it first is.
    tokens: Option<Box<Tokens>>,
    squeezed: Option<Box<Squeezed>>,
}

enum Way {
    Plain(Plain),
    Shuffles(Box<Pattern>, Shuffles),
    Lookups(Box<Pattern>, Lookups),
}

impl Follower {
    pub fn new(backend: Backend) -> Self {
        Self { backend, learned: None, tokens: None, squeezed: None }
    }

    #[cold]
    pub fn learn(&mut self, shape: Template) {
        let pattern = || Box::new(Pattern::new(&shape));
        let way = match (self.backend, Plain::new(&shape)) {
            (Backend::Portable(_), _) => Way::Lookups(pattern(), Lookups::new(&shape)),
            (_, Some(plain)) => Way::Plain(plain),
            (_, None) => Way::Shuffles(pattern(), Shuffles::new(&shape)),
        };
        // Tokens serve any number of cards, but only one kind of gap.
        let gap =
            |way: &Way| if let Way::Plain(plain) = way { Some(plain.notation.gap) } else { None };
        if self.learned.as_ref().and_then(|(_, way)| gap(way)) != gap(&way) {
            self.tokens.iter_mut().for_each(|tokens| tokens.forget());
        }
        // Text is squeezed in another way for a shape with numbers.
        if self.learned.as_ref().is_some_and(|(old, _)| old.has_numbers() != shape.has_numbers()) {
            self.squeezed.iter_mut().for_each(|squeezed| squeezed.forget());
        }
        self.learned = Some((shape, way));
    }

    /// Must be called before a new text is followed.
    pub fn begin_text(&mut self) {
        self.tokens.iter_mut().for_each(|tokens| tokens.forget());
        self.squeezed.iter_mut().for_each(|squeezed| squeezed.forget());
    }

    /// Adds the legal lines of the shape from `start` on, and returns where they end.
    pub fn follow(&mut self, text: &[u8], start: usize, parsed: &mut Parsed) -> usize {
        let Self { backend, learned: Some((shape, way)), tokens, squeezed } = self else {
            return start;
        };
        let end = match way {
            Way::Plain(plain) => {
                let tokens = tokens.get_or_insert_with(Tokens::new);
                dispatch!(on every backend: *backend, _isa => plain.follow(_isa, shape, text, start, tokens, parsed), else start)
            }
            Way::Shuffles(pattern, dealer) => {
                let run = Run {
                    shape,
                    pattern,
                    squeezed: squeezed.get_or_insert_with(bytemuck::zeroed_box),
                };
                dispatch!(*backend, _isa => run.follow(_isa, dealer, text, start, parsed), else start)
            }
            Way::Lookups(pattern, dealer) => {
                let run = Run {
                    shape,
                    pattern,
                    squeezed: squeezed.get_or_insert_with(bytemuck::zeroed_box),
                };
                run.follow(Portable, dealer, text, start, parsed)
            }
        };
        // A shape that ends in CR may have taken half of a CRLF.
        if end > start { after_line_end(text, end - 1) } else { start }
    }
}

/// A run of lines that are squeezed, matched and dealt.
struct Run<'a> {
    shape: &'a Template,
    pattern: &'a Pattern,
    squeezed: &'a mut Squeezed,
}

impl Run<'_> {
    #[inline(always)]
    fn follow<I: Isa, D: Dealer<I>>(
        self,
        isa: I,
        dealer: &D,
        text: &[u8],
        mut at: usize,
        parsed: &mut Parsed,
    ) -> usize {
        let Self { shape, pattern, squeezed } = self;
        let len = shape.bytes.len();
        let mut is_stale = !squeezed.source().contains(&at);
        loop {
            if is_stale {
                squeezed.fill(isa, text, at, shape.has_numbers());
            }
            let source = squeezed.source();
            let (first, end) = (squeezed.place_of(at), squeezed.place_of(source.end));
            let difference = pattern.first_difference(isa, squeezed, first, end);
            let goes_on = difference == end && source.end < text.len();
            // A last few lines are left to the next batch, where they fill a vector.
            let matching = (difference - first) / len;
            let matching = if goes_on { matching / D::AT_ONCE * D::AT_ONCE } else { matching };

            let (dealt, mut taken) = (parsed.deals.len(), 0);
            let columns = parsed.deals.room(matching + MAX_AT_ONCE);
            while taken < matching {
                // Dealing reads no text, which leaves the memory bus free to fetch the next batch.
                let place = first + taken * len;
                prefetch(
                    text.as_ptr().wrapping_add(source.end + place + place / 16),
                    D::AT_ONCE * len,
                );
                let legal = dealer.deal(isa, shape, squeezed.at(place), columns, dealt + taken);
                if legal != (1 << D::AT_ONCE) - 1 {
                    taken += legal.trailing_ones() as usize;
                    break;
                }
                taken += D::AT_ONCE;
            }
            let taken = taken.min(matching);
            parsed.keep(taken, &shape.layout, shape.lines);
            at = squeezed.position_of(first + taken * len, at);
            if taken < matching || !goes_on {
                return at;
            }
            is_stale = true;
        }
    }
}
