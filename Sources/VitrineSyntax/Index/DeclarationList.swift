import SwiftSyntax

/// What a file or the body of a type declares, in the code that iOS might compile.
///
/// It depends on the syntax alone, so a file is read once however often its module is indexed.
struct DeclarationList {
    /// A type or an extension.
    struct Group {
        let syntax: any DeclGroupSyntax
        /// For an extension, the name of the type that it extends.
        let name: String
        let isExtension: Bool
        let inheritedNames: [String]
        let members: DeclarationList
    }

    private(set) var groups: [Group] = []
    private(set) var aliases: [(name: String, meanings: [String])] = []
    private(set) var functions: [(syntax: FunctionDeclSyntax, signature: Signature)] = []
    private(set) var variables: [(syntax: VariableDeclSyntax, binding: PatternBindingSyntax, name: String)] = []
    private(set) var initializers: [InitializerDeclSyntax] = []

    init(_ list: some SyntaxProtocol, conditions: ConditionReader) {
        for node in conditions.items(in: list) { add(node, conditions: conditions) }
    }

    private mutating func add(_ node: Syntax, conditions: ConditionReader) {
        if let function = node.as(FunctionDeclSyntax.self) {
            functions.append((function, Signature(function)))
        } else if let variable = node.as(VariableDeclSyntax.self) {
            for binding in variable.bindings {
                guard let pattern = binding.pattern.as(IdentifierPatternSyntax.self) else { continue }
                variables.append((variable, binding, pattern.identifier.plainText))
            }
        } else if let initializer = node.as(InitializerDeclSyntax.self) {
            initializers.append(initializer)
        } else if let alias = node.as(TypeAliasDeclSyntax.self) {
            aliases.append((alias.name.plainText, alias.initializer.value.names))
        } else if let group = node.asProtocol((any DeclGroupSyntax).self) {
            let extended = node.as(ExtensionDeclSyntax.self)?.extendedType
            guard let name = (extended?.names ?? node.declaredNames).first else { return }
            let members = DeclarationList(group.memberBlock.members, conditions: conditions)
            groups.append(
                Group(
                    syntax: group, name: name, isExtension: extended != nil, inheritedNames: group.inheritedNames,
                    members: members))
        }
    }
}
