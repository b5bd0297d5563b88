import Glibc
import SwiftParser
import SwiftSyntax

/// A file, and the changes that its copy is to have. Every line of the copy keeps the number of its original.
///
/// Files are parsed side by side, but only one thread has a file at a time.
final class SourceFile: @unchecked Sendable {
    struct Edit {
        let range: Range<Int>
        let text: String
    }

    /// What the path in a location has after it, where the code is derived from that line and is not the line's own.
    static let derivedCodeSuffix: String = "#derived"

    let path: String
    /// Whether the file belongs to another module, and is only read.
    let isImported: Bool
    let tree: SourceFileSyntax
    let conditions: ConditionReader
    /// Statements that describe the file's contents to the runtime's `module`.
    var registrations: [String] = []
    /// Members that go at the end of a class's own body, which may be in another file.
    var forwardingMembers: [(code: String, home: TypeInfo.Part)] = []
    private(set) var warnings: [String] = []
    /// Whether errors in derived code are to be told apart by `derivedCodeSuffix`.
    var marksDerivedCode: Bool = false
    var linesWithoutDerivedCode: Set<Int> = []

    let bytes: [UInt8]
    private var edits: [Edit] = []
    /// The edits that made the latest copy, in their order.
    private(set) var appliedEdits: [Edit] = []
    private var appendix: [String] = []
    private(set) lazy var lines: SourceLocationConverter = SourceLocationConverter(fileName: path, tree: tree)

    init(bytes: [UInt8], path: String, isImported: Bool, conditions: ConditionReader = ConditionReader()) {
        self.bytes = bytes
        self.path = path
        self.isImported = isImported
        self.conditions = conditions
        tree = bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
    }

    /// The same file with no edits. It is not parsed again, which is most of the cost of a translation.
    init(uneditedCopyOf other: SourceFile) {
        bytes = other.bytes
        path = other.path
        isImported = other.isImported
        conditions = other.conditions
        tree = other.tree
        lines = other.lines
        words = other.words
        declarations = other.declarations
    }

    private(set) lazy var declarations: DeclarationList = DeclarationList(tree.statements, conditions: conditions)

    /// Every word of the file. Words in comments and strings count too, which only makes more of UIKit be read.
    private(set) lazy var words: Set<String> = Set(
        bytes.split { $0 != 0x5F && isalnum(Int32($0)) == 0 }.map { String(decoding: $0, as: UTF8.self) })

    /// The name of the function that holds the registrations. It stays the same when other files come and go.
    var describingFunction: String {
        "_describeFile" + String(path.utf8.reduce(UInt64(5381)) { $0 &* 1_000_003 &+ UInt64($1) }, radix: 36)
    }

    func line(of node: some SyntaxProtocol) -> Int { node.startLocation(converter: lines).line }

    /// Text with more lines than it replaces may go only where a declaration could.
    func replace(from start: AbsolutePosition, to end: AbsolutePosition, with text: String) {
        edits.append(Edit(range: start.utf8Offset..<end.utf8Offset, text: text))
    }

    func replace(_ node: some SyntaxProtocol, with text: String) { replace(from: node.start, to: node.end, with: text) }
    func remove(_ node: some SyntaxProtocol) { replace(node, with: "") }
    func insert(_ text: String, at position: AbsolutePosition) { replace(from: position, to: position, with: text) }

    func wrap(_ node: some SyntaxProtocol, in opening: String, _ closing: String) {
        insert(opening, at: node.start)
        insert(closing, at: node.end)
    }

    /// Adds declarations at the end of the file.
    func append(_ code: String) { appendix.append(code) }

    /// Returns `code` so that it is compiled only when `node` is, with its errors reported at that node.
    func derived(_ code: String, from node: some SyntaxProtocol) -> String {
        let line = line(of: node)
        guard !linesWithoutDerivedCode.contains(line) else { return "" }
        return conditions.guarding("\(marker(line: line, isDerived: marksDerivedCode))\n\(code)", like: node)
    }

    func warn(_ message: String, at node: some SyntaxProtocol) {
        let place = node.startLocation(converter: lines)
        warnings.append("\(path):\(place.line):\(place.column): warning: \(message)")
    }

    func discardEdits() { edits = [] }

    func translation() -> [UInt8] { Array((marker(line: 1) + "\n").utf8) + editedBytes }

    var editedBytes: [UInt8] {
        var copy: [UInt8] = []
        appliedEdits = []
        var cursor = 0
        // The sort is stable, so insertions at one place stay in the order in which they were asked for.
        // Insertions come first, and then the longest replacement, which does away with any within it.
        func rank(_ edit: Edit) -> (Int, Int) { (edit.range.lowerBound, edit.range.isEmpty ? .min : -edit.range.count) }
        let ordered = edits.sorted { rank($0) < rank($1) }
        for edit in ordered where edit.range.lowerBound >= cursor {
            copy += bytes[cursor..<edit.range.lowerBound]
            copy += (edit.text + renumbering(after: edit)).utf8
            cursor = edit.range.upperBound
            appliedEdits.append(edit)
        }
        copy += bytes[cursor...]
        for declaration in appendix { copy += "\n\(declaration)".utf8 }
        copy.append(0x0A)
        return copy
    }

    private func renumbering(after edit: Edit) -> String {
        let lost = bytes[edit.range].count { $0 == 0x0A } - edit.text.utf8.count { $0 == 0x0A }
        guard lost < 0 else { return String(repeating: "\n", count: lost) }
        return "\n\(marker(line: lines.location(for: AbsolutePosition(utf8Offset: edit.range.upperBound)).line))\n"
    }

    private func marker(line: Int, isDerived: Bool = false) -> String {
        "#sourceLocation(file: \((path + (isDerived ? Self.derivedCodeSuffix : "")).literal), line: \(line))"
    }
}
