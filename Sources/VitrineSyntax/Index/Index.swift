import SwiftSyntax

/// The types that a module declares, extends or imports. Types that are local to a function are left out.
///
/// Nothing in it changes once it is made, so several threads may read it.
final class Index {
    private(set) var types: [TypeInfo] = []
    /// The names of the module's own free functions and variables.
    private(set) var globalNames: Set<String> = []
    private(set) var aliases: [String: [String]] = [:]
    private var typesByName: [String: [TypeInfo]] = [:]
    private var typesByPart: [SyntaxIdentifier: TypeInfo] = [:]
    private var methodsByNode: [SyntaxIdentifier: Method] = [:]
    private var propertiesByNode: [SyntaxIdentifier: Property] = [:]
    private var pendingExtensions: [(ExtensionDeclSyntax, SourceFile)] = []

    private(set) var methodsByName: [String: [Method]] = [:]
    private(set) var requirementsBySignature: [Signature: [Method]] = [:]
    private(set) var propertyNames: Set<String> = []
    private(set) var subclassesByClass: [ObjectIdentifier: [TypeInfo]] = [:]

    init(_ files: [SourceFile]) {
        for file in files { read(file.tree.statements, of: file, within: nil) }
        // An extension may come before its type, even one that is declared in another extension.
        pendingExtensions.sort { $0.0.extendedType.trimmedLength < $1.0.extendedType.trimmedLength }
        for (syntax, file) in pendingExtensions {
            guard let name = syntax.extendedType.names.first else { continue }
            add(TypeInfo.Part(syntax: syntax, file: file), to: types(named: name, in: file).first ?? makeType(name))
        }
        for type in types { type.inherited = findInherited(by: type) }
        let methods = types.flatMap(\.methods)
        methodsByName = Dictionary(grouping: methods, by: \.signature.name)
        requirementsBySignature = Dictionary(grouping: methods.filter(\.isRequirement), by: \.signature)
        propertyNames = Set(types.flatMap(\.properties).map(\.name))
        subclassesByClass = findSubclasses()
    }

    func type(named name: String) -> TypeInfo? { typesByName[name]?.last }

    func declares(_ name: String) -> Bool {
        type(named: name)?.declaration != nil || aliases[name] != nil || globalNames.contains(name)
    }

    func type(of group: (any DeclGroupSyntax)?) -> TypeInfo? { group.flatMap { typesByPart[$0.id] } }

    /// The method that a declaration is, or nil for a function that is no member of a type.
    func method(_ node: FunctionDeclSyntax) -> Method? { methodsByNode[node.id] }

    /// The property that a declaration is, or the first if it declares several.
    func property(_ node: VariableDeclSyntax) -> Property? { propertiesByNode[node.id] }

    /// What a name means within `scope`. An alias can stand for several protocols.
    func types(named name: String, in file: SourceFile, scope: String = "", depth: Int = 0) -> [TypeInfo] {
        let outer = scope.split(separator: ".").map(String.init)
        let unqualified = name.hasPrefix("UIKit.") ? String(name.dropFirst("UIKit.".count)) : name
        for count in (0...outer.count).reversed() {
            let candidate = (outer.prefix(count) + [unqualified]).joined(separator: ".")
            // Private types of several files can share a name.
            let found = typesByName[candidate] ?? []
            if let type = found.first(where: { $0.declaration?.file === file }) ?? found.last { return [type] }
            if let meanings = aliases[candidate], depth < 8 {
                return meanings.flatMap { types(named: $0, in: file, scope: scope, depth: depth + 1) }
            }
        }
        return []
    }

    private func makeType(_ name: String) -> TypeInfo {
        let type = TypeInfo(name: name)
        types.append(type)
        typesByName[name, default: []].append(type)
        return type
    }

    private func add(_ part: TypeInfo.Part, to type: TypeInfo) {
        type.parts.append(part)
        typesByPart[part.syntax.id] = type
        read(part.syntax.memberBlock.members, of: part.file, within: (type, part))
    }

    private func read(_ list: some SyntaxProtocol, of file: SourceFile, within scope: (TypeInfo, TypeInfo.Part)?) {
        for item in list.children(viewMode: .sourceAccurate) {
            guard let node = item.children(viewMode: .sourceAccurate).first else { continue }
            for clause in node.as(IfConfigDeclSyntax.self)?.clauses ?? [] {
                guard let elements = clause.elements, file.conditions.reaching(clause).value != false else { continue }
                read(elements, of: file, within: scope)
            }
            let prefix = scope.map { $0.0.name + "." } ?? ""
            if let syntax = node.as(ExtensionDeclSyntax.self) {
                pendingExtensions.append((syntax, file))
            } else if let alias = node.as(TypeAliasDeclSyntax.self) {
                aliases[prefix + alias.name.plainText] = alias.initializer.value.names
            } else if let group = node.asProtocol((any DeclGroupSyntax).self), let named = group as? any NamedDeclSyntax
            {
                let type = makeType(prefix + named.name.plainText)
                let part = TypeInfo.Part(syntax: group, file: file)
                type.declaration = part
                add(part, to: type)
            } else if let (type, part) = scope {
                read(member: node, of: type, in: part)
            } else if let function = node.as(FunctionDeclSyntax.self), !file.isImported {
                globalNames.insert(function.name.text)
            } else if let variable = node.as(VariableDeclSyntax.self), !file.isImported {
                globalNames.formUnion(variable.bindings.map(\.pattern.trimmedDescription))
            }
        }
    }

    private func read(member node: Syntax, of type: TypeInfo, in part: TypeInfo.Part) {
        if let function = node.as(FunctionDeclSyntax.self) {
            let method = Method(syntax: function, signature: Signature(function), part: part, owner: type)
            type.add(method)
            methodsByNode[function.id] = method
        } else if let initializer = node.as(InitializerDeclSyntax.self) {
            type.initializers.append(initializer)
        } else if let variable = node.as(VariableDeclSyntax.self) {
            for binding in variable.bindings {
                guard let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.plainText else {
                    continue
                }
                let property = Property(syntax: variable, binding: binding, name: name, part: part, owner: type)
                type.properties.append(property)
                propertiesByNode[variable.id] = propertiesByNode[variable.id] ?? property
            }
        }
    }
}
