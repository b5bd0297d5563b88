import SwiftSyntax
import VitrineProject

/// A file, and the cuts that it has been given so far. Only one thread has it at a time.
final class CutFile: @unchecked Sendable {
    /// The compiler tells of some errors one at a time. A body that is still failing after so many rounds goes as a whole.
    private static let roundsForABody: Int = 5

    private struct MadeCut {
        let cut: Cut
        let cause: CutCause
        let edits: [Cut.Edit]
    }

    let source: SourceFile
    /// Its position in the module, which its copy is named after.
    let number: Int
    /// The lines whose derived code does not compile, and is to be left out.
    var linesWithoutDerivedCode: Set<Int> = []
    /// Whether the latest copy has new cuts, and differs from the one before in nothing that other files can see.
    private(set) var hasChangedOnlyInFunctions: Bool = false
    /// The cuts that no copy has had yet.
    private var newCuts: [Cut] = []
    private var made: [MadeCut] = []
    /// For each cut that has been tried, the round in which that was.
    private var rounds: [Cut.Key: Int] = [:]
    private var roundsOfBodies: [Cut.Key: Set<Int>] = [:]
    private var translated: SourceFile?

    init(_ source: SourceFile, number: Int) {
        self.source = source
        self.number = number
    }

    var words: Set<String> { source.words }
    var hasNewCuts: Bool { !newCuts.isEmpty }

    /// The file with its cuts, for the translator.
    func withCuts() -> SourceFile {
        hasChangedOnlyInFunctions =
            hasNewCuts && newCuts.allSatisfy(\.isWithinAFunction)
            && translated?.linesWithoutDerivedCode == linesWithoutDerivedCode
        newCuts = []
        source.discardEdits()
        for edit in made.flatMap(\.edits) {
            source.replace(from: edit.range.lowerBound, to: edit.range.upperBound, with: edit.text)
        }
        let bytes = source.editedBytes
        let known = made.isEmpty ? source : translated.flatMap { $0.bytes == bytes ? $0 : nil }
        let copy =
            known.map(SourceFile.init(uneditedCopyOf:))
            ?? SourceFile(bytes: bytes, path: source.path, isImported: false, conditions: source.conditions)
        copy.marksDerivedCode = true
        copy.linesWithoutDerivedCode = linesWithoutDerivedCode
        translated = copy
        return copy
    }

    /// The token that an error in the latest translation is at.
    func token(of error: CompilerError) -> TokenSyntax? {
        guard !error.isInDerivedCode else { return source.token(line: error.line, column: 1) }
        let column = translated?.columnBeforeEdits(line: error.line, column: error.column) ?? error.column
        return source.token(line: error.line, column: source.columnBeforeEdits(line: error.line, column: column))
    }

    /// Makes the smallest of the choices that is larger than any that has been tried, and returns it.
    ///
    /// - Parameter isSecondary: Whether the error may only be the result of an earlier cut, whose cause then counts.
    /// - Returns: Nil if this round has already cut the place, or if there is no cut left to try.
    func cut(_ choices: [Cut], for cause: CutCause, isSecondary: Bool, in round: Int) -> (cut: Cut, cause: CutCause)? {
        let latest = choices.lastIndex { rounds[$0.key] != nil }
        if let latest, rounds[choices[latest].key] == round { return nil }
        let untried = choices.dropFirst(latest.map { $0 + 1 } ?? 0)
        guard var cut = untried.first else { return nil }
        if let body = untried.last(where: { $0.kind == .body }) {
            roundsOfBodies[body.key, default: []].insert(round)
            if roundsOfBodies[body.key, default: []].count > Self.roundsForABody { cut = body }
        }
        let scope = cut.kind == .finalReturn ? cut.node.parent ?? cut.node : cut.node
        let inner = made.first { scope.range.contains($0.cut.node.start) }
        let cause = isSecondary ? inner?.cause ?? cause : cause
        let edits = cut.edits(cause)
        made.removeAll { earlier in
            edits.contains { $0.range.contains(earlier.cut.node.start) && earlier.cut.node.end <= $0.range.upperBound }
        }
        made.append(MadeCut(cut: cut, cause: cause, edits: edits))
        newCuts.append(cut)
        rounds[cut.key] = round
        // A statement that used a variable which is gone would be the next round's error, or would find another of that name.
        for use in Self.usesOfVariables(declaredBy: cut) {
            _ = self.cut(CutChoices(token: use, error: nil).all, for: cause, isSecondary: false, in: round)
        }
        return (cut, cause)
    }

    private static func usesOfVariables(declaredBy cut: Cut) -> [TokenSyntax] {
        let declares =
            cut.kind == .condition
            || cut.kind == .statement && (cut.node.is(DeclSyntax.self) || cut.node.is(GuardStmtSyntax.self))
        guard declares else { return [] }
        let names = Set(cut.node.is(DeclSyntax.self) ? cut.node.declaredNames : cut.node.boundNames).subtracting([
            "self"
        ])
        let owner = cut.kind == .condition ? cut.node.parent?.parent?.parent : cut.node
        let body = owner?.as(IfExprSyntax.self)?.body ?? owner?.as(WhileStmtSyntax.self)?.body
        guard !names.isEmpty,
            let scope = body == nil ? owner?.ancestors.first(where: { $0.is(CodeBlockItemListSyntax.self) }) : owner
        else { return [] }
        let end = body?.end ?? scope.end
        return scope.tokens(viewMode: .sourceAccurate).filter { token in
            token.start >= cut.node.end && token.start < end && names.contains(token.plainText)
                && token.parent?.is(DeclReferenceExprSyntax.self) == true
                && token.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period
        }
    }
}
