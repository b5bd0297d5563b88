import SwiftSyntax

/// A declaration at the top of a file or in a type, which a slice keeps or leaves out as a whole.
final class AppDeclaration {
    enum State {
        case leftOut
        /// Something needs the declaration to be there, but only an action could run its body.
        case signatureOnly
        case kept
    }

    let syntax: Syntax
    let file: SourceFile
    unowned let module: ParsedModule
    /// The type or the extension that this is a member of.
    unowned let parent: AppDeclaration?
    /// The words by which code asks for it. An initialiser and a subscript go by their first labels.
    let names: [String]
    /// A type's name after those of the types that it is nested in. For an extension, that of the type that it extends.
    let qualifiedName: String
    let modifiers: DeclModifierListSyntax
    let attributes: AttributeListSyntax
    private(set) var members: [AppDeclaration] = []
    var state: State = .leftOut

    private init(_ syntax: Syntax, in file: SourceFile, of module: ParsedModule, parent: AppDeclaration?) {
        self.syntax = syntax
        self.file = file
        self.module = module
        self.parent = parent
        names = syntax.declaredNames
        let extended = syntax.as(ExtensionDeclSyntax.self)?.extendedType
        let scope = parent.map { $0.qualifiedName + "." } ?? ""
        qualifiedName = extended.map { $0.names.first ?? "" } ?? scope + (names.first ?? "")
        modifiers = syntax.asProtocol((any WithModifiersSyntax).self)?.modifiers ?? []
        attributes = syntax.asProtocol((any WithAttributesSyntax).self)?.attributes ?? []
        members = group.map { Self.all(in: $0.memberBlock.members, of: file, module: module, parent: self) } ?? []
    }

    /// The declarations of a list, with those of every `#if` clause that iOS might compile.
    static func all(
        in list: some SyntaxProtocol, of file: SourceFile, module: ParsedModule, parent: AppDeclaration? = nil
    )
        -> [AppDeclaration]
    {
        file.conditions.items(in: list).map { AppDeclaration($0, in: file, of: module, parent: parent) }
    }

    var group: (any DeclGroupSyntax)? { syntax.asProtocol((any DeclGroupSyntax).self) }
    var function: FunctionDeclSyntax? { syntax.as(FunctionDeclSyntax.self) }
    var variable: VariableDeclSyntax? { syntax.as(VariableDeclSyntax.self) }

    var isExtension: Bool { syntax.is(ExtensionDeclSyntax.self) }
    var isType: Bool { group != nil && !isExtension || syntax.is(TypeAliasDeclSyntax.self) }
    var isStatic: Bool { modifiers.has("static", "class") }
    var isPreview: Bool { syntax.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview" }

    /// Whether only its own file can name it.
    var isPrivate: Bool {
        modifiers.has("private", "fileprivate")
            || parent?.isExtension == true && parent?.modifiers.has("private", "fileprivate") == true
    }

    var isGeneric: Bool {
        syntax.asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause != nil
            || parent?.isGeneric == true
    }

    var isStoredProperty: Bool {
        guard let binding = variable?.bindings.first, !isStatic, !attributes.has("NSManaged") else { return false }
        guard let block = binding.accessorBlock else { return true }
        return block.accessors.as(AccessorDeclListSyntax.self)?.contains { $0.accessorSpecifier.text.hasSuffix("Set") }
            == true
    }

    var inheritedNames: [String] { group?.inheritedNames ?? [] }

    /// This declaration, and all that are within it.
    var descendants: [AppDeclaration] { [self] + members.flatMap(\.descendants) }
}

extension Syntax {
    /// The words by which code asks for a declaration.
    var declaredNames: [String] {
        if let variable = self.as(VariableDeclSyntax.self) { return variable.bindings.flatMap(\.pattern.boundNames) }
        if let cases = self.as(EnumCaseDeclSyntax.self) { return cases.elements.map(\.name.plainText) }
        let parameters =
            self.as(InitializerDeclSyntax.self)?.signature.parameterClause
            ?? self.as(SubscriptDeclSyntax.self)?.parameterClause
        if let parameters {
            let first = parameters.parameters.first
            let hasLabel =
                first?.firstName.text != "_" && (!self.is(SubscriptDeclSyntax.self) || first?.secondName != nil)
            return first.flatMap { hasLabel && $0.defaultValue == nil ? [$0.firstName.plainText] : nil } ?? []
        }
        return asProtocol((any NamedDeclSyntax).self).map { [$0.name.plainText] } ?? []
    }
}

extension SyntaxProtocol {
    /// The names that the patterns within this node bind, apart from those in closures and bodies.
    var boundNames: [String] {
        if let pattern = Syntax(self).as(IdentifierPatternSyntax.self) { return [pattern.identifier.plainText] }
        guard kind != .closureExpr, kind != .codeBlock else { return [] }
        return children(viewMode: .sourceAccurate).flatMap(\.boundNames)
    }
}
