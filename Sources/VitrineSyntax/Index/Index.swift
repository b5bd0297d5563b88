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
    private var partsByFile: [ObjectIdentifier: [(type: TypeInfo, part: TypeInfo.Part)]] = [:]
    private var methodsByNode: [SyntaxIdentifier: Method] = [:]
    private var propertiesByNode: [SyntaxIdentifier: Property] = [:]

    private(set) var methodsByName: [String: [Method]] = [:]
    private(set) var requirementsBySignature: [Signature: [Method]] = [:]
    private(set) var propertyNames: Set<String> = []
    private(set) var subclassesByClass: [ObjectIdentifier: [TypeInfo]] = [:]

    init(_ files: [SourceFile]) {
        var extensions: [(group: DeclarationList.Group, file: SourceFile)] = []
        for file in files {
            let declared = file.declarations
            addTypes(in: declared, of: file, prefix: "")
            extensions += declared.groups.filter(\.isExtension).map { ($0, file) }
            guard !file.isImported else { continue }
            globalNames.formUnion(declared.functions.map(\.signature.name) + declared.variables.map(\.name))
        }
        // An extension may come before its type, even one that is declared in another extension.
        for (group, file) in extensions.sorted(by: { $0.group.name.utf8.count < $1.group.name.utf8.count }) {
            add(group, of: file, to: types(named: group.name, in: file).first ?? makeType(group.name))
        }
        for type in types {
            type.inherited = findInherited(by: type)
            for part in type.parts { partsByFile[ObjectIdentifier(part.file), default: []].append((type, part)) }
        }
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

    /// The types' declarations and extensions that a file has.
    func parts(in file: SourceFile) -> [(type: TypeInfo, part: TypeInfo.Part)] {
        partsByFile[ObjectIdentifier(file)] ?? []
    }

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

    private func addTypes(in list: DeclarationList, of file: SourceFile, prefix: String) {
        for alias in list.aliases { aliases[prefix + alias.name] = alias.meanings }
        for group in list.groups where !group.isExtension { add(group, of: file, to: makeType(prefix + group.name)) }
    }

    private func add(_ group: DeclarationList.Group, of file: SourceFile, to type: TypeInfo) {
        let part = TypeInfo.Part(group, in: file, of: type)
        if !part.isExtension { type.declaration = part }
        type.parts.append(part)
        typesByPart[part.syntax.id] = type
        type.initializers += group.members.initializers
        for (syntax, signature) in group.members.functions {
            let method = Method(syntax: syntax, signature: signature, part: part, owner: type)
            type.add(method)
            methodsByNode[syntax.id] = method
        }
        for (syntax, binding, name) in group.members.variables {
            let property = Property(syntax: syntax, binding: binding, name: name, part: part, owner: type)
            type.properties.append(property)
            propertiesByNode[syntax.id] = propertiesByNode[syntax.id] ?? property
        }
        addTypes(in: group.members, of: file, prefix: type.name + ".")
    }
}
