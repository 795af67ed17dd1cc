//! Bytes to tokens, a block at a time, with line numbers and a little look-ahead.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::plain_lines::Taken;
use super::token::Token;
use crate::problem::{Fault, InputError};

const BLOCK: usize = 128 * 1024;
/// A byte keeps the same place in a cache line as it has in the file; otherwise the kernel's copy
/// is several times slower on some processors.
const CACHE_LINE: usize = 64;
const MAX_TOKEN: usize = 1024;

pub struct Lexer<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    block: Box<[u8]>,
    /// `block[start..end]` is read but not yet used.
    start: usize,
    end: usize,
    exhausted: bool,
    line: u64,
    at_line_start: bool,
    ahead: VecDeque<Token>,
}

impl<R: Read> Lexer<R> {
    pub fn new(source: R) -> Self {
        let block: Box<[u8]> = vec![0; BLOCK].into();
        let start = block.as_ptr().align_offset(CACHE_LINE) % CACHE_LINE;
        Self {
            source: DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source),
            block,
            start,
            end: start,
            exhausted: false,
            line: 1,
            at_line_start: true,
            ahead: VecDeque::new(),
        }
    }

    pub fn take(&mut self) -> Result<Option<Token>, InputError> {
        self.peek(0)?;
        match self.ahead.pop_front() {
            Some(token) if token.too_long => Err(token.error(Fault::TokenTooLong)),
            token => Ok(token),
        }
    }

    /// The token that `skip` others stand before.
    pub fn peek(&mut self, skip: usize) -> io::Result<Option<&Token>> {
        while self.ahead.len() <= skip
            && let Some(token) = self.read_token()?
        {
            self.ahead.push_back(token);
        }
        Ok(self.ahead.get(skip))
    }

    /// Whether there is such a token, and it passes the test.
    pub fn sees(&mut self, skip: usize, test: impl FnOnce(&Token) -> bool) -> io::Result<bool> {
        Ok(self.peek(skip)?.is_some_and(test))
    }

    /// Lets a fast path take whole lines from the block, and returns how many it took.
    pub fn take_lines(&mut self, fast_path: impl FnOnce(&[u8]) -> Taken) -> usize {
        if !self.ahead.is_empty() {
            return 0;
        }
        let Taken { bytes, lines } = fast_path(&self.block[self.start..self.end]);
        self.start += bytes;
        self.line += lines as u64;
        self.at_line_start |= lines > 0;
        lines
    }

    fn read_token(&mut self) -> io::Result<Option<Token>> {
        while self.skip_space()? || self.skip_line_end()? {}
        let (line, opens_line) = (self.line, self.at_line_start);
        let mut bytes = Vec::new();
        while bytes.len() <= MAX_TOKEN
            && self.space_length()? == 0
            && let Some(&byte) = self.unread(1)?.first().filter(|byte| !b"\r\n".contains(byte))
        {
            bytes.push(byte);
            self.start += 1;
        }
        if bytes.is_empty() {
            return Ok(None);
        }
        let too_long = bytes.len() > MAX_TOKEN;
        if too_long {
            (self.start, self.exhausted) = (self.end, true);
        }
        self.at_line_start = false;
        while self.skip_space()? {}
        let closes_line = self.skip_line_end()? || self.unread(1)?.is_empty();
        let text = String::from_utf8_lossy(&bytes).into_owned();
        Ok(Some(Token { text, line, opens_line, closes_line, too_long }))
    }

    /// The length in bytes of the white space character that comes next within the line, or 0.
    fn space_length(&mut self) -> io::Result<usize> {
        Ok(match self.unread(1)?.first() {
            Some(b' ' | b'\t' | 0x0B | 0x0C) => 1,
            Some(0x80..) => {
                let next = self.unread(3)?.utf8_chunks().next();
                // Blogs pad lines with zero-width spaces, and joined files keep their BOMs.
                let is_space = |c: &char| c.is_whitespace() || "\u{200B}\u{FEFF}".contains(*c);
                let space = next.and_then(|chunk| chunk.valid().chars().next()).filter(is_space);
                space.map_or(0, char::len_utf8)
            }
            _ => 0,
        })
    }

    fn skip_space(&mut self) -> io::Result<bool> {
        let length = self.space_length()?;
        self.start += length;
        Ok(length > 0)
    }

    fn skip_line_end(&mut self) -> io::Result<bool> {
        let length = match self.unread(1)?.first() {
            Some(b'\n') => 1,
            Some(b'\r') => 1 + usize::from(self.unread(2)? == b"\r\n"),
            _ => return Ok(false),
        };
        self.start += length;
        self.line += 1;
        self.at_line_start = true;
        Ok(true)
    }

    /// The next `wanted` bytes, or as many as the input still has.
    #[inline]
    fn unread(&mut self, wanted: usize) -> io::Result<&[u8]> {
        while self.end - self.start < wanted && !self.exhausted {
            self.refill()?;
        }
        Ok(&self.block[self.start..self.end.min(self.start + wanted)])
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        let front = self.start % CACHE_LINE;
        self.block.copy_within(self.start..self.end, front);
        (self.start, self.end) = (front, front + self.end - self.start);
        match self.source.read(&mut self.block[self.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
