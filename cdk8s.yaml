app: npx tsx examples/app/main.ts
output: dist
