import SwiftSyntax
import VitrineProject

/// One change that does away with an error.
struct Cut {
    enum Kind {
        // These are within a body or an initial value.
        case arrayElement, condition, value, superInitializer, statement, finalReturn, body
        // These change a declaration.
        case attribute, conformance, overrideKeyword, declaration, classMarker
    }

    struct Key: Hashable {
        let node: SyntaxIdentifier
        let kind: Kind
    }

    struct Edit {
        let range: Range<AbsolutePosition>
        let text: String

        init(replacing node: some SyntaxProtocol, with text: String) { self.init(node.start..<node.end, text) }
        init(inserting text: String, at position: AbsolutePosition) { self.init(position..<position, text) }

        init(_ range: Range<AbsolutePosition>, _ text: String) {
            self.range = range
            self.text = text
        }
    }

    let kind: Kind
    let node: Syntax
    /// Makes the edits, which have a marker with the cause in them.
    let edits: (CutCause) -> [Edit]

    init(_ kind: Kind, _ node: some SyntaxProtocol, edits: @escaping (CutCause) -> [Edit]) {
        self.kind = kind
        self.node = Syntax(node)
        self.edits = edits
    }

    init(_ kind: Kind, replacing node: some SyntaxProtocol, with text: @escaping (CutCause) -> String) {
        self.init(kind, node) { [Edit(replacing: node, with: text($0))] }
    }

    var key: Key { Key(node: node.id, kind: kind) }

    /// Whether the cut leaves every type as it was. An initial value may decide one, and so may a body that returns `some`.
    var isWithinAFunction: Bool {
        let body = ([node] + node.ancestors).last(where: \.isBodyOrValue)
        guard let body, body.is(CodeBlockSyntax.self) || body.is(AccessorBlockSyntax.self), let owner = body.parent
        else { return false }
        let signature = owner.tokens(viewMode: .sourceAccurate).prefix { $0.start < body.start }
        return !signature.contains { $0.tokenKind == .keyword(.some) }
    }

    /// A statement that is reached whenever an object of the class is made.
    static func marking(_ type: ClassDeclSyntax) -> Cut {
        Cut(.classMarker, type) { cause in
            [Edit(inserting: " private let _cut: Void = \(cause.marker());", at: type.memberBlock.leftBrace.end)]
        }
    }
}

extension Syntax {
    var isBodyOrValue: Bool { [.codeBlock, .accessorBlock, .closureExpr, .initializerClause].contains(kind) }
}
