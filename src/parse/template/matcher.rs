//! Matching lines against the current template, by the fastest route that suits it and the kernel.

use super::gather::Gather;
use super::lookups::Lookups;
use super::normalise::Normalised;
use super::pattern::Pattern;
use super::plain::Plain;
use super::shuffles::Shuffles;
use super::tokens::Tokens;
use super::{MAX_AT_ONCE, Template};
use crate::kernel::{Backend, Isa, Portable, dispatch, prefetch};
use crate::lines::after_line_end;
use crate::parse::parsed::Parsed;

/// Parses consecutive lines that match the template that it learned last.
pub(in crate::parse) struct Matcher {
    backend: Backend,
    learned: Option<(Template, Strategy)>,
    /// The buffers for plain templates and for the others. Each is allocated on first use.
    tokens: Option<Box<Tokens>>,
    normalised: Option<Box<Normalised>>,
}

/// How the lines of a template are turned into sets.
enum Strategy {
    Plain(Plain),
    Shuffles(Box<Pattern>, Shuffles),
    Lookups(Box<Pattern>, Lookups),
}

impl Matcher {
    pub fn new(backend: Backend) -> Self {
        Self { backend, learned: None, tokens: None, normalised: None }
    }

    #[cold]
    pub fn learn(&mut self, template: Template) {
        let pattern = || Box::new(Pattern::new(&template));
        let strategy = match (self.backend, Plain::new(&template)) {
            (Backend::Portable(_), _) => Strategy::Lookups(pattern(), Lookups::new(&template)),
            (_, Some(plain)) => Strategy::Plain(plain),
            (_, None) => Strategy::Shuffles(pattern(), Shuffles::new(&template)),
        };
        // The buffered tokens stay valid for another number of cards, but not for another gap.
        let gap = |strategy: &Strategy| {
            if let Strategy::Plain(plain) = strategy { Some(plain.notation.gap) } else { None }
        };
        if self.learned.as_ref().and_then(|(_, strategy)| gap(strategy)) != gap(&strategy) {
            self.tokens.iter_mut().for_each(|tokens| tokens.clear());
        }
        // Text is normalised differently for a template with numbers.
        if self.learned.as_ref().is_some_and(|(old, _)| old.has_numbers() != template.has_numbers())
        {
            self.normalised.iter_mut().for_each(|normalised| normalised.clear());
        }
        self.learned = Some((template, strategy));
    }

    /// Discards the buffered text. It must be called before matching lines of another text.
    pub fn begin_text(&mut self) {
        self.tokens.iter_mut().for_each(|tokens| tokens.clear());
        self.normalised.iter_mut().for_each(|normalised| normalised.clear());
    }

    /// Adds the legal lines of the template from `start` on, and returns where they end.
    pub fn match_lines(&mut self, text: &[u8], start: usize, parsed: &mut Parsed) -> usize {
        let Self { backend, learned: Some((template, strategy)), tokens, normalised } = self else {
            return start;
        };
        let end = match strategy {
            Strategy::Plain(plain) => {
                let tokens = tokens.get_or_insert_with(Tokens::new);
                dispatch!(on every backend: *backend, _isa => plain.match_lines(_isa, template, text, start, tokens, parsed), else start)
            }
            Strategy::Shuffles(pattern, gatherer) => {
                let run = Run {
                    template,
                    pattern,
                    normalised: normalised.get_or_insert_with(bytemuck::zeroed_box),
                };
                dispatch!(*backend, _isa => run.match_lines(_isa, gatherer, text, start, parsed), else start)
            }
            Strategy::Lookups(pattern, gatherer) => {
                let run = Run {
                    template,
                    pattern,
                    normalised: normalised.get_or_insert_with(bytemuck::zeroed_box),
                };
                run.match_lines(Portable, gatherer, text, start, parsed)
            }
        };
        // A template that ends in CR may have taken half of a CRLF.
        if end > start { after_line_end(text, end - 1) } else { start }
    }
}

/// What is needed to normalise, compare and gather the lines of a template that is not plain.
struct Run<'a> {
    template: &'a Template,
    pattern: &'a Pattern,
    normalised: &'a mut Normalised,
}

impl Run<'_> {
    #[inline(always)]
    fn match_lines<I: Isa, D: Gather<I>>(
        self,
        isa: I,
        gatherer: &D,
        text: &[u8],
        mut at: usize,
        parsed: &mut Parsed,
    ) -> usize {
        let Self { template, pattern, normalised } = self;
        let len = template.bytes.len();
        let mut is_stale = !normalised.source().contains(&at);
        loop {
            if is_stale {
                normalised.fill(isa, text, at, template.has_numbers());
            }
            let source = normalised.source();
            let (first, end) = (normalised.place_of(at), normalised.place_of(source.end));
            let difference = pattern.first_difference(isa, normalised, first, end);
            let goes_on = difference == end && source.end < text.len();
            // Lines too few to fill the vectors are left for the next batch.
            let matching = (difference - first) / len;
            let matching = if goes_on { matching / D::AT_ONCE * D::AT_ONCE } else { matching };

            let (first_deal, mut taken) = (parsed.deals.len(), 0);
            let columns = parsed.deals.room(matching + MAX_AT_ONCE);
            while taken < matching {
                // Gathering reads only cached data, so prefetch the next batch meanwhile. The extra
                // sixteenth allows for the bytes that normalising has dropped.
                let place = first + taken * len;
                prefetch(
                    text.as_ptr().wrapping_add(source.end + place + place / 16),
                    D::AT_ONCE * len,
                );
                let legal = gatherer.gather(
                    isa,
                    template,
                    normalised.at(place),
                    columns,
                    first_deal + taken,
                );
                if legal != (1 << D::AT_ONCE) - 1 {
                    taken += legal.trailing_ones() as usize;
                    break;
                }
                taken += D::AT_ONCE;
            }
            let taken = taken.min(matching);
            parsed.keep(taken, &template.layout, template.lines);
            at = normalised.position_of(first + taken * len, at);
            if taken < matching || !goes_on {
                return at;
            }
            is_stale = true;
        }
    }
}
