//! The players' names in Luogu's layout.

use foldhash::HashMap;

/// Names in order, held so that a look-up among a hundred thousand misses the cache only once.
#[derive(Clone, Default)]
pub struct Names {
    text: String,
    ends: Vec<usize>,
    short: HashMap<ShortName, u32>,
    long: HashMap<Box<str>, u32>,
}

/// A name of up to twelve bytes, padded with the zeros that text cannot hold.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ShortName(u32, u32, u32);

impl ShortName {
    #[inline]
    fn new(name: &str) -> Option<Self> {
        let bits = || name.bytes().rfold(0, |bits, byte| bits << 8 | u128::from(byte));
        (name.len() <= 12).then(|| Self::from_bits(bits()))
    }

    #[inline]
    fn from_bits(bits: u128) -> Self {
        Self(bits as u32, (bits >> 32) as u32, (bits >> 64) as u32)
    }

    /// What comes before the first space or control character, and its length.
    #[inline]
    pub fn at_start(bytes: &[u8; 16]) -> Option<(Self, usize)> {
        const ONES: u128 = u128::MAX / 0xFF;
        let bits = u128::from_le_bytes(*bytes);
        let length = (bits.wrapping_sub(ONES * u128::from(b'!')) & !bits & (ONES * 0x80))
            .trailing_zeros()
            / 8;
        (length <= 12).then(|| (Self::from_bits(bits & ((1 << (8 * length)) - 1)), length as usize))
    }
}

impl Names {
    /// With room for so many, as far as a header can be believed.
    pub fn expecting(count: usize) -> Self {
        Self {
            short: HashMap::with_capacity_and_hasher(count.min(100_000), Default::default()),
            ..Self::default()
        }
    }

    /// Returns `false` if the name is taken.
    pub fn push(&mut self, name: &str) -> bool {
        let player = self.ends.len() as u32;
        self.text.push_str(name);
        self.ends.push(self.text.len());
        match ShortName::new(name) {
            Some(key) => self.short.insert(key, player).is_none(),
            None => self.long.insert(name.into(), player).is_none(),
        }
    }

    pub fn player(&self, name: &str) -> Option<usize> {
        ShortName::new(name)
            .map_or_else(|| Some(*self.long.get(name)? as usize), |name| self.short_player(name))
    }

    #[inline]
    pub fn short_player(&self, name: ShortName) -> Option<usize> {
        Some(*self.short.get(&name)? as usize)
    }

    pub fn get(&self, player: usize) -> &str {
        &self.text[player.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[player]]
    }
}

impl<T: AsRef<str>> FromIterator<T> for Names {
    fn from_iter<I: IntoIterator<Item = T>>(distinct: I) -> Self {
        let mut names = Self::default();
        distinct.into_iter().for_each(|name| _ = names.push(name.as_ref()));
        names
    }
}
