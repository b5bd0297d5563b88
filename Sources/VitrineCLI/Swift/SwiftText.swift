import Foundation
import VitrineFiles

/// What the lines of a Swift file tell without a parser, whatever their encoding and their ends.
struct SwiftText {
    let lines: [Substring]

    init(_ contents: Data) {
        lines = String(decoding: contents.inUTF8, as: UTF8.self).split(omittingEmptySubsequences: false) {
            $0 == "\n" || $0 == "\r\n" || $0 == "\r"
        }
    }

    /// Whether it is a test, a manifest or an app's delegate.
    var isNoPartOfAScreen: Bool {
        lines.contains { line in
            guard line.first?.isWhitespace == false else { return false }
            if let module = Self.module(importedBy: line) {
                return ["XCTest", "Testing", "PackageDescription"].contains(module)
            }
            return line.contains("Delegate")
                && line.prefixMatch(of: /(@?\w+ +)*class .*\bUI(Application|WindowScene)Delegate\b/) != nil
        }
    }

    /// The modules that it imports outside any `#if`.
    var unconditionalImports: [String] {
        var depth = 0
        return lines.compactMap { line in
            let code = line.drop(while: \.isWhitespace)
            depth += code.hasPrefix("#if") ? 1 : code.hasPrefix("#endif") ? -1 : 0
            return depth == 0 ? Self.module(importedBy: code) : nil
        }
    }

    private static func module(importedBy code: Substring) -> String? {
        // Matching is slow, and few lines need it.
        guard code.contains("import ") else { return nil }
        return code.prefixMatch(
            of:
                /(?:(?:@\w+(?:\(\w+\))?|public|package|internal|fileprivate|private) +)*import +(?:(?:class|enum|func|protocol|struct) +)?(\w+)/
        ).map { String($0.1) }
    }
}
