import SwiftSyntax

/// A type with all of its extensions, as far as syntax tells.
final class TypeInfo {
    enum Kind {
        case `class`, `protocol`
        /// A structure, an enumeration or an actor; or a type of which only extensions were seen.
        case other
    }

    /// The type's own declaration, or an extension.
    final class Part {
        let syntax: any DeclGroupSyntax
        let file: SourceFile
        let isExtension: Bool
        let inheritedNames: [String]
        /// Its position among the type's parts.
        let number: Int
        /// The positions of its members among the type's.
        let methods: Range<Int>
        let properties: Range<Int>

        /// Makes the part that the type is to get next.
        init(_ group: DeclarationList.Group, in file: SourceFile, of type: TypeInfo) {
            syntax = group.syntax
            self.file = file
            isExtension = group.isExtension
            inheritedNames = group.inheritedNames
            number = type.parts.count
            methods = type.methods.count..<type.methods.count + group.members.functions.count
            properties = type.properties.count..<type.properties.count + group.members.variables.count
        }
    }

    /// The type's name, after the names of the types that it is nested in.
    let name: String
    var declaration: Part?
    var parts: [Part] = []
    private(set) var methods: [Method] = []
    var properties: [Property] = []
    var initializers: [InitializerDeclSyntax] = []
    /// The type's superclass and its own protocols.
    var inherited: [TypeInfo] = []
    private var signatures: Set<Signature> = []

    init(name: String) { self.name = name }

    var kind: Kind {
        switch declaration?.syntax.kind {
        case .classDecl: .class
        case .protocolDecl: .protocol
        default: .other
        }
    }

    var modifiers: DeclModifierListSyntax { declaration?.syntax.modifiers ?? [] }

    /// Whether an extension of the type can be written.
    var isExtensible: Bool {
        // `NestedClassRule` opens a private class, and the types around it, to its file.
        (kind == .class || !nesting.dropLast().contains { $0.modifiers.has("private") })
            && !nesting.contains { $0.attributes.isUnavailable }
    }

    var isGeneric: Bool {
        nesting.contains { $0.asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause != nil }
    }

    func add(_ method: Method) {
        methods.append(method)
        signatures.insert(method.signature)
    }

    func declares(_ signature: Signature) -> Bool { signatures.contains(signature) }

    /// The type's declaration, and the declarations that it is within.
    private var nesting: [any DeclGroupSyntax] {
        guard let syntax = declaration?.syntax else { return [] }
        return [syntax] + syntax.ancestors.compactMap { $0.asProtocol((any DeclGroupSyntax).self) }
    }
}
