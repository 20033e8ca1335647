//! Tests of the whole way from a text to a format. The statements are made up for these tests, in
//! the manner of each site.

mod functions;
mod pages;
mod programs;
mod support;
