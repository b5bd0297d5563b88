import SwiftSyntax

/// A type with all of its extensions, as far as syntax tells.
final class TypeInfo {
    enum Kind {
        case `class`, `protocol`
        /// A structure, an enumeration or an actor; or a type of which only extensions were seen.
        case other
    }

    /// The type's own declaration, or an extension.
    struct Part {
        let syntax: any DeclGroupSyntax
        let file: SourceFile

        var isExtension: Bool { syntax.is(ExtensionDeclSyntax.self) }
    }

    /// With those of the types that it is nested in.
    let name: String
    var declaration: Part?
    var parts: [Part] = []
    var methods: [Method] = []
    var properties: [Property] = []
    var initializers: [InitializerDeclSyntax] = []

    init(name: String) { self.name = name }

    var kind: Kind {
        switch declaration?.syntax.kind {
        case .classDecl: .class
        case .protocolDecl: .protocol
        default: .other
        }
    }

    var modifiers: DeclModifierListSyntax { declaration?.syntax.modifiers ?? [] }

    /// Whether an extension of it can be written.
    var isExtensible: Bool {
        !nesting.dropLast().contains { $0.modifiers.has("private") }
            && !nesting.contains { $0.attributes.isUnavailable }
    }

    var isGeneric: Bool {
        nesting.contains { $0.asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause != nil }
    }

    func declares(_ signature: Signature) -> Bool { methods.contains { $0.signature == signature } }

    /// Its declaration, and those that it is within.
    private var nesting: [any DeclGroupSyntax] {
        guard let syntax = declaration?.syntax else { return [] }
        return [syntax] + syntax.ancestors.compactMap { $0.asProtocol((any DeclGroupSyntax).self) }
    }
}

struct Method {
    let syntax: FunctionDeclSyntax
    let signature: Signature
    let part: TypeInfo.Part
    unowned let owner: TypeInfo

    var file: SourceFile { part.file }
    var isStatic: Bool { syntax.modifiers.has("static", "class") }
    var isRequirement: Bool { owner.kind == .protocol && !part.isExtension }
    var selector: String { syntax.attributes.objectiveCName ?? signature.selector }

    /// Vitrine's UIKit declares its optional requirements as throwing ones.
    var isOptionalRequirement: Bool {
        isRequirement
            && (syntax.modifiers.has("optional") || file.isImported && owner.name.hasPrefix("UI") && syntax.canThrow)
    }

    var isMarkedObjectiveC: Bool {
        syntax.attributes.has("objc", "IBAction", "IBSegueAction") || part.exposesMembers(with: syntax.modifiers)
    }
}

struct Property {
    let syntax: VariableDeclSyntax
    let binding: PatternBindingSyntax
    let name: String
    let part: TypeInfo.Part

    var isMarkedObjectiveC: Bool {
        syntax.attributes.has("objc", "IBOutlet", "IBInspectable") || part.exposesMembers(with: syntax.modifiers)
    }

    var accessors: [AccessorDeclSyntax] {
        binding.accessorBlock?.accessors.as(AccessorDeclListSyntax.self).map(Array.init) ?? []
    }

    var isSettable: Bool {
        syntax.bindingSpecifier.text == "var"
            && (binding.accessorBlock == nil || accessors.contains { $0.accessorSpecifier.text != "get" })
    }
}

extension TypeInfo.Part {
    fileprivate func exposesMembers(with modifiers: DeclModifierListSyntax) -> Bool {
        syntax.attributes.has(isExtension ? "objc" : "objcMembers") && !modifiers.has("private", "fileprivate")
    }
}
