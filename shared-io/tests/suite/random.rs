//! Seeded random numbers, and untidy input made from them.

/// A xorshift generator.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 16) as usize % count
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A number of up to `longest` digits, or at the edge of some type. One in `rarity` is damaged.
    pub fn token(&mut self, longest: usize, rarity: usize) -> Vec<u8> {
        let mut token = if self.one_in(6) && longest > 20 {
            let edge = 1u128 << self.pick(&[7, 8, 15, 16, 31, 32, 63, 64, 127]);
            (edge + self.below(3) as u128 - 1).to_string().into_bytes()
        } else {
            (0..=self.below(longest)).map(|_| self.pick(b"0001234567899")).collect()
        };
        if longest > 9 && self.one_in(3) {
            token.insert(0, self.pick(b"---+"));
        }
        if self.one_in(rarity) {
            let at = self.below(token.len() + 1);
            let stray = self.pick(b"--+/:.xe!\x7F\x80\xA0\xB0\xFF");
            if self.one_in(3) {
                token.truncate(at);
            }
            token.insert(at, stray);
        }
        token
    }

    /// A zero and then `tokens` tokens, with separators of every kind between them.
    pub fn text(&mut self, tokens: usize) -> Vec<u8> {
        let longest = self.pick(&[1, 3, 9, 17, 21, 42]);
        let rarity = self.pick(&[3, 50, 5000]);
        let mut text = b"0".to_vec();
        for _ in 0..tokens {
            for _ in 0..self.pick(&[1, 1, 1, 1, 2, 3]) {
                let any_separator = self.below(0x21) as u8;
                text.push(self.pick(&[b' ', b' ', b'\n', any_separator]));
            }
            text.extend(self.token(longest, rarity));
        }
        text
    }
}
