//! A whole program in each language. Each one prints the second word of its input.

use super::{assert_each_language_has_a_test, verify};
use crate::sandbox::Sandbox;

/// The input is `2 1 3`, and the answer is 1. A program that read nothing could still print 0.
#[track_caller]
fn assert_accepted(language: &str, extension: &str, program: &str) {
    let ran = verify(&Sandbox::new(), "ladder --case example-2", language, extension, program);
    ran.expect_passed(1);
}

#[test]
fn each_language_is_tested() {
    assert_each_language_has_a_test(include_str!("programs.rs"), "a_program_in_NAME_is_accepted");
}

#[test]
#[ignore = "needs Rust, but runs with the other languages"]
fn a_program_in_rust_is_accepted() {
    let program = r#"
        fn main() {
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            println!("{}", input.split(' ').nth(1).unwrap());
        }
    "#;
    assert_accepted("rust", "rs", program);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_program_in_cpp_is_accepted() {
    let program = "
        #include <iostream>
        int main() {
            int first, second;
            std::cin >> first >> second;
            std::cout << second;
        }
    ";
    assert_accepted("cpp", "cpp", program);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_program_in_c_is_accepted() {
    let program = r#"
        #include <stdio.h>
        int main(void) {
            int second;
            scanf("%*d %d", &second);
            printf("%d", second);
        }
    "#;
    assert_accepted("c", "c", program);
}

#[test]
#[ignore = "needs a JDK"]
fn a_program_in_java_is_accepted() {
    let program = r#"
        package a.b;

        class Pair {}

        public class Mine {
            static class Inner {}

            public static void main(String[] args) {
                String line = new java.util.Scanner(System.in).nextLine();
                System.out.println(line.split(" ")[1]);
            }
        }
    "#;
    assert_accepted("java", "java", program);
}

#[test]
#[ignore = "needs Kotlin"]
fn a_program_in_kotlin_is_accepted() {
    let program = r#"
        fun main() = println(readLine()!!.split(" ")[1])
    "#;
    assert_accepted("kotlin", "kt", program);
}

#[test]
#[ignore = "needs Python"]
fn a_program_in_python_is_accepted() {
    let program = "
        print(input().split()[1])
    ";
    assert_accepted("python", "py", program);
}

#[test]
#[ignore = "needs PyPy"]
fn a_program_in_pypy_is_accepted() {
    let program = "
        import __pypy__
        print(input().split()[1])
    ";
    assert_accepted("pypy", "py", program);
}

#[test]
#[ignore = "needs Node.js"]
fn a_program_in_javascript_is_accepted() {
    let program = r#"
        const input = require("fs").readFileSync("dev/stdin", "utf8");
        console.log(input.split(" ")[1]);
    "#;
    assert_accepted("javascript", "js", program);
}

#[test]
#[ignore = "needs Node.js"]
fn a_program_in_mjs_is_accepted() {
    let program = r#"
        import fs from "fs";
        console.log(fs.readFileSync(0, "utf8").split(" ")[1]);
    "#;
    assert_accepted("mjs", "mjs", program);
}

#[test]
#[ignore = "needs Go"]
fn a_program_in_go_is_accepted() {
    let program = r#"
        package main

        import "fmt"

        func main() {
            var first, second int
            fmt.Scan(&first, &second)
            fmt.Println(second)
        }
    "#;
    assert_accepted("go", "go", program);
}

#[test]
#[ignore = "needs .NET"]
fn a_program_in_csharp_is_accepted() {
    let program = "
        Console.WriteLine(Console.ReadLine().Split()[1]);
    ";
    assert_accepted("csharp", "cs", program);
}

#[test]
#[ignore = "needs Mono"]
fn a_program_in_mono_is_accepted() {
    let program = "
        using System;

        class Program {
            static void Main() {
                Console.WriteLine(Console.ReadLine().Split()[1]);
            }
        }
    ";
    assert_accepted("mono", "cs", program);
}
